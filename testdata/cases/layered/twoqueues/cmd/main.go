package main

import (
	"log"

	"cases/layered/twoqueues"
)

func main() {
	if _, err := twoqueues.Run(); err != nil {
		log.Fatal(err)
	}
}
