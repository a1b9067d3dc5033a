package main

import (
	"log"

	"cases/layered/rpcmarker"
)

func main() {
	if _, err := rpcmarker.Run(); err != nil {
		log.Fatal(err)
	}
}
