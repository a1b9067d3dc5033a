package main

import (
	"log"

	"cases/layered/cacheget"
)

func main() {
	if _, err := cacheget.Run(); err != nil {
		log.Fatal(err)
	}
}
