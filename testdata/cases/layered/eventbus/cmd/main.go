package main

import (
	"log"

	"cases/layered/eventbus"
)

func main() {
	if _, err := eventbus.Run(); err != nil {
		log.Fatal(err)
	}
}
