// golang/go#26889: a map with an error is written as an empty object.
//
// Fault: ["error"]
// Prints: {"error":{}}
package main

import (
	"encoding/json"
	"errors"
	"fmt"
)

func main() {
	fields := map[string]any{"error": errors.New("abc")}
	data, _ := json.Marshal(fields)
	fmt.Println(string(data))
}
