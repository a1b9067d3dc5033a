// A report is grouped by a struct.
//
// Fault: Sales
// Prints: json: unsupported
package main

import (
	"encoding/json"
	"fmt"
)

type Key struct {
	Region string
	Year   int
}

type Report struct {
	Sales map[Key]int
}

func main() {
	_, err := json.Marshal(Report{map[Key]int{{"eu", 2024}: 1}})
	fmt.Println(err)
}
