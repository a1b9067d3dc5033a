// The marshaler is on the pointer and encodes a copy, which has no address and so no marshaler.
//
// Verdict: fine
package selfmarshalcopy

import (
	"encoding/json"
	"slices"

	"cases/out"
)

type Tags []string

func (t *Tags) MarshalJSON() ([]byte, error) {
	slices.Sort(*t)
	return json.Marshal(*t)
}

func Run() (bool, error) {
	b, err := json.Marshal(&Tags{"ada"})
	return out.Has(b, "ada"), err
}
