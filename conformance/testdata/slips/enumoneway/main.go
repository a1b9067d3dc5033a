// A status is written by name, and read as a number.
//
// Fault: Status
// Prints: cannot unmarshal string
package main

import (
	"encoding/json"
	"fmt"
)

type Status int

func (s Status) MarshalJSON() ([]byte, error) {
	return json.Marshal([]string{"open", "paid"}[s])
}

type Order struct {
	Status Status
}

func main() {
	data, err := json.Marshal(Order{1})
	if err != nil {
		panic(err)
	}
	var back Order
	fmt.Println(json.Unmarshal(data, &back))
}
