package main

import (
	"log"

	"cases/layered/twobuses"
)

func main() {
	if _, err := twobuses.Run(); err != nil {
		log.Fatal(err)
	}
}
