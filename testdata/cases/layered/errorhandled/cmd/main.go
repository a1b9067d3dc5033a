package main

import (
	"log"

	"cases/layered/errorhandled"
)

func main() {
	if _, err := errorhandled.Run(); err != nil {
		log.Fatal(err)
	}
}
