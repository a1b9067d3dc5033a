package main

import (
	"log"

	"cases/layered/twocaches"
)

func main() {
	if _, err := twocaches.Run(); err != nil {
		log.Fatal(err)
	}
}
