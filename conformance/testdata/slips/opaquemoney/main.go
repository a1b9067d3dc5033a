// An amount has only private fields and no marshaler.
//
// Fault: Total
// Prints: "Total":{}
// Missed: a struct with nothing exported is reported only with -strict where a constructor fills it
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type Money struct {
	cents    int64
	currency string
}

func Euros(n int64) Money {
	return Money{n * 100, "EUR"}
}

type Invoice struct {
	No    int
	Total Money
}

func main() {
	fmt.Println(json.NewEncoder(os.Stdout).Encode(Invoice{1, Euros(3)}))
}
