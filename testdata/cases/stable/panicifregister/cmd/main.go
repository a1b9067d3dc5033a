// Only here is every registration in view.
package main

import (
	"log"

	"cases/stable/panicifregister"
)

func main() {
	if _, err := panicifregister.Run(); err != nil {
		log.Fatal(err)
	}
}
