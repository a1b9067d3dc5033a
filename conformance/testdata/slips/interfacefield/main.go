// A rule with a condition is stored, and cannot be loaded.
//
// Fault: When
// Prints: cannot unmarshal object
package main

import (
	"encoding/json"
	"fmt"
)

type Condition interface {
	Holds(n int) bool
}

type Above struct {
	Limit int
}

func (a Above) Holds(n int) bool {
	return n > a.Limit
}

type Rule struct {
	Name string
	When Condition
}

func main() {
	data, err := json.Marshal(Rule{"big", Above{9}})
	if err != nil {
		panic(err)
	}
	var back Rule
	fmt.Println(json.Unmarshal(data, &back))
}
