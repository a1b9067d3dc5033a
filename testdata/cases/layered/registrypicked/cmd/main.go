package main

import (
	"log"

	"cases/layered/registrypicked"
)

func main() {
	if _, err := registrypicked.Run(); err != nil {
		log.Fatal(err)
	}
}
