// The marshaler on the pointer passes on a copy, but fills in a default first. It is not called for a map's values.
//
// Verdict: loses
// Path: Quota.Limits[]
package passthroughchanged

import (
	"encoding/json"

	"cases/out"
)

type Limit struct {
	Owner string `json:"owner"`
	Unit  string `json:"unit"`
}

func (l *Limit) MarshalJSON() ([]byte, error) {
	type plain Limit
	filled := *l
	if filled.Unit == "" {
		filled.Unit = "bytes"
	}
	return json.Marshal((*plain)(&filled))
}

type Quota struct{ Limits map[string]Limit }

func Run() (bool, error) {
	b, err := json.Marshal(Quota{map[string]Limit{"disk": {Owner: "ada"}}})
	return out.Has(b, "ada", "bytes"), err
}
