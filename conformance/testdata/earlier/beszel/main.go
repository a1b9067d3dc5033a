// henrygd/beszel#345: records are decoded into one struct, and an omitted field keeps its last value.
//
// Fault: Swap
// Prints: swap 8
// Missed: no rule knows a target that is used again
package main

import (
	"encoding/json"
	"fmt"
)

type Stats struct {
	CPU  float64 `json:"cpu"`
	Swap float64 `json:"s,omitempty"`
}

func record(s Stats) []byte {
	data, err := json.Marshal(s)
	if err != nil {
		panic(err)
	}
	return data
}

func main() {
	var stats, sum Stats
	for _, r := range [][]byte{record(Stats{1, 4}), record(Stats{1, 0})} {
		if err := json.Unmarshal(r, &stats); err != nil {
			panic(err)
		}
		sum.Swap += stats.Swap
	}
	fmt.Println("swap", sum.Swap)
}
