// Only here is every registration in view.
package main

import (
	"log"

	"cases/program/gobforgotten"
)

func main() {
	if _, err := gobforgotten.Run(); err != nil {
		log.Fatal(err)
	}
}
