// One field has a tag and is not exported.
//
// Fault: total
// Prints: {"id":1}
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type Order struct {
	ID    int `json:"id"`
	total int `json:"total"`
}

func main() {
	fmt.Println(json.NewEncoder(os.Stdout).Encode(Order{ID: 1, total: 30}))
}
