package main

import (
	"log"

	"cases/layered/factories"
)

func main() {
	if _, err := factories.Run(); err != nil {
		log.Fatal(err)
	}
}
