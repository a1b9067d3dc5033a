package main

import (
	"log"

	"cases/layered/kindreplaces"
)

func main() {
	if _, err := kindreplaces.Run(); err != nil {
		log.Fatal(err)
	}
}
