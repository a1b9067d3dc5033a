package main

import (
	"log"

	"cases/layered/contextvalue"
)

func main() {
	if _, err := contextvalue.Run(); err != nil {
		log.Fatal(err)
	}
}
