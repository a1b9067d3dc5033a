// Only here is every registration in view.
package main

import (
	"log"

	"cases/program/gobbyimporter"
)

func main() {
	if _, err := gobbyimporter.Run(); err != nil {
		log.Fatal(err)
	}
}
