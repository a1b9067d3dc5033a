package main

import (
	"log"

	"cases/layered/persistoption"
)

func main() {
	if _, err := persistoption.Run(); err != nil {
		log.Fatal(err)
	}
}
