// arangodb/go-driver#270: a patch cannot set a number to zero.
//
// Fault: Available
// Prints: patch {}
// Missed: the reader, which keeps its old value, is another program
package main

import (
	"encoding/json"
	"fmt"
)

type Stock struct {
	Available float64 `json:"available,omitempty"`
}

func UpdateDocument(key string, update any) {
	data, _ := json.Marshal(update)
	fmt.Println(key, "patch", string(data))
}

func main() {
	UpdateDocument("tea", Stock{Available: 0})
}
