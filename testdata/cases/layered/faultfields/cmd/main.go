package main

import (
	"log"

	"cases/layered/faultfields"
)

func main() {
	if _, err := faultfields.Run(); err != nil {
		log.Fatal(err)
	}
}
