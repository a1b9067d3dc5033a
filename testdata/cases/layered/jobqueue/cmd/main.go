package main

import (
	"log"

	"cases/layered/jobqueue"
)

func main() {
	if _, err := jobqueue.Run(); err != nil {
		log.Fatal(err)
	}
}
