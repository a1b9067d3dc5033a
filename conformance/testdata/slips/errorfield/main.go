// A result holds an error.
//
// Fault: Err
// Prints: "error":{}
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type Result struct {
	ID  int   `json:"id"`
	Err error `json:"error,omitempty"`
}

func charge(id int) error {
	return fmt.Errorf("card %d was declined", id)
}

func main() {
	var results []Result
	for id := range 2 {
		results = append(results, Result{id, charge(id)})
	}
	fmt.Println(json.NewEncoder(os.Stdout).Encode(results))
}
