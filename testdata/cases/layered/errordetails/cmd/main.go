package main

import (
	"log"

	"cases/layered/errordetails"
)

func main() {
	if _, err := errordetails.Run(); err != nil {
		log.Fatal(err)
	}
}
