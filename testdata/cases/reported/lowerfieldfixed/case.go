// Every field is exported.
//
// Verdict: fine
package lowerfieldfixed

import (
	"encoding/json"

	"cases/out"
)

func Run() (bool, error) {
	type Shelf struct {
		Number int
		Label  string
		Goods  []string
	}
	shelf := Shelf{Number: 1, Label: "ada", Goods: []string{"tea"}}
	b, err := json.Marshal(shelf)
	return out.Has(b, "ada", "tea"), err
}
