package main

import (
	"log"

	"cases/layered/routeadapters"
)

func main() {
	if _, err := routeadapters.Run(); err != nil {
		log.Fatal(err)
	}
}
