package main

import (
	"log"

	"cases/layered/cachegeneric"
)

func main() {
	if _, err := cachegeneric.Run(); err != nil {
		log.Fatal(err)
	}
}
