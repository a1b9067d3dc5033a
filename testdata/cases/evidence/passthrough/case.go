// The marshaler on the pointer is not called for a map's values, but it only passes the value on, so the output is the same.
//
// Verdict: fine
package passthrough

import (
	"encoding/json"

	"cases/out"
)

type Limit struct {
	Owner string `json:"owner"`
	Bytes int    `json:"bytes"`
}

func (l *Limit) MarshalJSON() ([]byte, error) {
	type plain Limit
	return json.Marshal((*plain)(l))
}

func Run() (bool, error) {
	limit := Limit{"ada", 4711}
	own, err := limit.MarshalJSON()
	if err != nil {
		return false, err
	}
	b, err := json.Marshal(map[string]Limit{"disk": limit})
	return out.Has(b, string(own)), err
}
