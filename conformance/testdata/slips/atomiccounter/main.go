// Statistics are kept in atomic counters.
//
// Fault: Requests
// Prints: "requests":{}
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"sync/atomic"
)

type Stats struct {
	Name     string       `json:"name"`
	Requests atomic.Int64 `json:"requests"`
}

func main() {
	s := &Stats{Name: "api"}
	s.Requests.Add(1)
	fmt.Println(json.NewEncoder(os.Stdout).Encode(s))
}
