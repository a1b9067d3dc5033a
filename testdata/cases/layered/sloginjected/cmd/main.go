package main

import (
	"log"

	"cases/layered/sloginjected"
)

func main() {
	if _, err := sloginjected.Run(); err != nil {
		log.Fatal(err)
	}
}
