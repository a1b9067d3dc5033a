package main

import (
	"log"

	"cases/layered/slogrename"
)

func main() {
	if _, err := slogrename.Run(); err != nil {
		log.Fatal(err)
	}
}
