// Fixed hands on the database's address, from which the next step opens a client of its own.
package main

import (
	"fmt"
	"io"
	"log"

	"github.com/serialvet/serialvet/examples/pipeline/steps"
)

// An Extract tells the next step where the rows are.
type Extract struct {
	Table  string
	Source string
}

func extract() Extract {
	return Extract{Table: "orders", Source: "file:shop.db"}
}

func main() {
	output, err := steps.Do(steps.NewRun(io.Discard), "extract", extract)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("extracted", output.Table)
}
