package main

import (
	"log"

	"cases/layered/twosyncmaps"
)

func main() {
	if _, err := twosyncmaps.Run(); err != nil {
		log.Fatal(err)
	}
}
