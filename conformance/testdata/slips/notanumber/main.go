// An average of no ratings is not a number.
//
// Fault: Average
// Prints: unsupported value: NaN
// Missed: a fault of a value, which no type shows
package main

import (
	"encoding/json"
	"fmt"
)

type Summary struct {
	Average float64
}

func summarize(ratings []float64) Summary {
	var sum float64
	for _, r := range ratings {
		sum += r
	}
	return Summary{sum / float64(len(ratings))}
}

func main() {
	_, err := json.Marshal(summarize(nil))
	fmt.Println(err)
}
