package main

import (
	"log"

	"cases/onward/replyattachmentfixed"
)

func main() {
	if _, err := replyattachmentfixed.Run(); err != nil {
		log.Fatal(err)
	}
}
