// The wrapper takes the address, so the pointer's marshaler is used.
//
// Verdict: fine
package address

import (
	"encoding/json"

	"cases/out"
)

type Job struct {
	ID   string
	Done chan struct{}
}

func (j *Job) MarshalJSON() ([]byte, error) { return json.Marshal(j.ID) }

func encode[T any](v T) ([]byte, error) { return json.Marshal(&v) }

func Run() (bool, error) {
	b, err := encode(Job{ID: "ada"})
	return out.Has(b, "ada"), err
}
