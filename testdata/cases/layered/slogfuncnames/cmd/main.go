package main

import (
	"log"

	"cases/layered/slogfuncnames"
)

func main() {
	if _, err := slogfuncnames.Run(); err != nil {
		log.Fatal(err)
	}
}
