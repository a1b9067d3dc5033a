// A switch that is turned off is omitted, and its default comes back.
//
// Fault: Enabled
// Prints: enabled true
package main

import (
	"encoding/json"
	"fmt"
)

type Feature struct {
	Name    string `json:"name"`
	Enabled bool   `json:"enabled,omitempty"`
}

func main() {
	data, err := json.Marshal(Feature{"beta", false})
	if err != nil {
		panic(err)
	}
	back := Feature{Enabled: true}
	if err := json.Unmarshal(data, &back); err != nil {
		panic(err)
	}
	fmt.Println("enabled", back.Enabled)
}
