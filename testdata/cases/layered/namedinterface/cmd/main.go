package main

import (
	"log"

	"cases/layered/namedinterface"
)

func main() {
	if _, err := namedinterface.Run(); err != nil {
		log.Fatal(err)
	}
}
