package main

import (
	"log"

	"cases/layered/optionalbody"
)

func main() {
	if _, err := optionalbody.Run(); err != nil {
		log.Fatal(err)
	}
}
