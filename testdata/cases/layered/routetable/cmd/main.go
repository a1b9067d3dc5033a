package main

import (
	"log"

	"cases/layered/routetable"
)

func main() {
	if _, err := routetable.Run(); err != nil {
		log.Fatal(err)
	}
}
