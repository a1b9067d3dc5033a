package main

import (
	"log"

	"cases/layered/requestoption"
)

func main() {
	if _, err := requestoption.Run(); err != nil {
		log.Fatal(err)
	}
}
