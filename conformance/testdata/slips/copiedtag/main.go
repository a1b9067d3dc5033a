// A tag was copied with its line.
//
// Fault: Billing
// Prints: {"id":1}
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type Customer struct {
	ID       int    `json:"id"`
	Shipping string `json:"address"`
	Billing  string `json:"address"`
}

func main() {
	fmt.Println(json.NewEncoder(os.Stdout).Encode(Customer{1, "here", "there"}))
}
