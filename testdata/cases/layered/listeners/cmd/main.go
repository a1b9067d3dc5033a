package main

import (
	"log"

	"cases/layered/listeners"
)

func main() {
	if _, err := listeners.Run(); err != nil {
		log.Fatal(err)
	}
}
