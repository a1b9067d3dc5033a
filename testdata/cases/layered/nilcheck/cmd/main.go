package main

import (
	"log"

	"cases/layered/nilcheck"
)

func main() {
	if _, err := nilcheck.Run(); err != nil {
		log.Fatal(err)
	}
}
