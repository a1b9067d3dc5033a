package main

import (
	"log"

	"cases/layered/contextkeys"
)

func main() {
	if _, err := contextkeys.Run(); err != nil {
		log.Fatal(err)
	}
}
