package main

import (
	"log"

	"cases/layered/twologgers"
)

func main() {
	if _, err := twologgers.Run(); err != nil {
		log.Fatal(err)
	}
}
