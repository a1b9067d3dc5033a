package main

import (
	"log"

	"cases/layered/subscriberswitch"
)

func main() {
	if _, err := subscriberswitch.Run(); err != nil {
		log.Fatal(err)
	}
}
