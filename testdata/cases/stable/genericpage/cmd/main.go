// Only here is every registration in view.
package main

import (
	"log"

	"cases/stable/genericpage"
)

func main() {
	if _, err := genericpage.Run(); err != nil {
		log.Fatal(err)
	}
}
