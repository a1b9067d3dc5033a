package main

import (
	"log"

	"cases/layered/memorywired"
)

func main() {
	if _, err := memorywired.Run(); err != nil {
		log.Fatal(err)
	}
}
