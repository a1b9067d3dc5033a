package main

import (
	"log"

	"cases/layered/syncmap"
)

func main() {
	if _, err := syncmap.Run(); err != nil {
		log.Fatal(err)
	}
}
