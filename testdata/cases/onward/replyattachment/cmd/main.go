package main

import (
	"log"

	"cases/onward/replyattachment"
)

func main() {
	if _, err := replyattachment.Run(); err != nil {
		log.Fatal(err)
	}
}
