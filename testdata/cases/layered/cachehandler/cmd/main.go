package main

import (
	"log"

	"cases/layered/cachehandler"
)

func main() {
	if _, err := cachehandler.Run(); err != nil {
		log.Fatal(err)
	}
}
