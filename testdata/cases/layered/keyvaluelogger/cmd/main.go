package main

import (
	"log"

	"cases/layered/keyvaluelogger"
)

func main() {
	if _, err := keyvaluelogger.Run(); err != nil {
		log.Fatal(err)
	}
}
