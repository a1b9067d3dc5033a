package main

import (
	"log"

	"cases/layered/optionreplaces"
)

func main() {
	if _, err := optionreplaces.Run(); err != nil {
		log.Fatal(err)
	}
}
