// Broken has a pipeline step that hands its database client on to the next one.
package main

import (
	"database/sql"
	"fmt"
	"io"
	"log"

	"github.com/serialvet/serialvet/examples/pipeline/steps"
)

// An Extract tells the next step where the rows are.
type Extract struct {
	Table  string
	Client *sql.DB
}

func extract() Extract {
	return Extract{Table: "orders", Client: new(sql.DB)} // unconnected, so that no driver is needed
}

func main() {
	output, err := steps.Do(steps.NewRun(io.Discard), "extract", extract)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("extracted", output.Table)
}
