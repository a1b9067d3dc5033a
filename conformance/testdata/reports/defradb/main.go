// sourcenetwork/defradb#2569: the result of a query has an infinity.
//
// Fault: _max
// Prints: unsupported value: -Inf
// Missed: an infinity does not show in a type
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
)

func responseJSON(w io.Writer, out any) error { return json.NewEncoder(w).Encode(out) }

func maximum(values []float64) float64 {
	most := math.Inf(-1)
	for _, v := range values {
		most = max(most, v)
	}
	return most
}

func main() {
	fmt.Println(responseJSON(io.Discard, map[string]any{"_max": maximum(nil)}))
}
