// Broken saves a map whose keys are structs, with a Save that its dataset inherits.
package main

import (
	"fmt"
	"io"
	"log"

	"github.com/serialvet/serialvet/examples/dataset/storage"
)

// Rainfall is the dataset.
type Rainfall struct {
	storage.Base
}

// A Cell is a square on the map.
type Cell struct{ Row, Column int }

// A Survey is one year's measurements.
type Survey struct {
	Year        int
	Millimetres map[Cell]float64
}

func main() {
	dataset := Rainfall{storage.Base{Format: "json", Out: io.Discard}}
	survey := Survey{Year: 2024, Millimetres: map[Cell]float64{{3, 4}: 812}}
	if err := dataset.Save(survey); err != nil {
		log.Fatal(err)
	}
	fmt.Println("saved", survey.Year)
}
