// The server program. Every registration that it has is in view here.
package main

import (
	"log"

	"cases/reported/gobpeer"
)

func main() {
	if _, err := gobpeer.Run(); err != nil {
		log.Fatal(err)
	}
}
