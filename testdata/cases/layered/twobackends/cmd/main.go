package main

import (
	"log"

	"cases/layered/twobackends"
)

func main() {
	if _, err := twobackends.Run(); err != nil {
		log.Fatal(err)
	}
}
