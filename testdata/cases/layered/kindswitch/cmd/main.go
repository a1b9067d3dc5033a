package main

import (
	"log"

	"cases/layered/kindswitch"
)

func main() {
	if _, err := kindswitch.Run(); err != nil {
		log.Fatal(err)
	}
}
