// One field among exported ones starts with a small letter. It is set for the encoder, and nothing else reads it.
//
// Verdict: loses
// Path: Shelf.label
package lowerfield

import (
	"encoding/json"

	"cases/out"
)

func Run() (bool, error) {
	type Shelf struct {
		Number int
		label  string
		Goods  []string
	}
	shelf := Shelf{Number: 1, label: "ada", Goods: []string{"tea"}}
	b, err := json.Marshal(shelf)
	return out.Has(b, "ada", "tea"), err
}
