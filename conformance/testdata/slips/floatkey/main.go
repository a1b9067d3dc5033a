// Latencies are keyed by quantile.
//
// Fault: float64
// Prints: unsupported type: map[float64]
// Gone: go1.27
package main

import (
	"encoding/json"
	"fmt"
	"time"
)

func quantiles() map[float64]time.Duration {
	return map[float64]time.Duration{0.99: time.Second}
}

func main() {
	_, err := json.Marshal(map[string]any{"latency": quantiles()})
	fmt.Println(err)
}
