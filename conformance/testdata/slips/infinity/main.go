// No limit is written as infinity.
//
// Fault: Max
// Prints: unsupported value: +Inf
// Missed: a fault of a value, which no type shows
package main

import (
	"encoding/json"
	"fmt"
	"math"
)

type Tier struct {
	Name string
	Max  float64
}

func main() {
	_, err := json.Marshal([]Tier{{"free", 10}, {"pro", math.Inf(1)}})
	fmt.Println(err)
}
