package main

import (
	"log"

	"cases/layered/encoderregistry"
)

func main() {
	if _, err := encoderregistry.Run(); err != nil {
		log.Fatal(err)
	}
}
