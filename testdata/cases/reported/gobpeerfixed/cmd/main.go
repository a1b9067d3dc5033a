// The server program. Every registration that it has is in view here.
package main

import (
	"log"

	"cases/reported/gobpeerfixed"
)

func main() {
	if _, err := gobpeerfixed.Run(); err != nil {
		log.Fatal(err)
	}
}
