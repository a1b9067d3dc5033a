// Results come from a channel. Those with an error are skipped, and the rest are encoded.
//
// Verdict: fine
package failuresskipped

import (
	"encoding/json"
	"errors"

	"cases/out"
)

type Result struct {
	Name string
	Err  error `json:"err,omitempty"`
}

func Run() (bool, error) {
	results := make(chan Result, 2)
	results <- Result{Err: errors.New("no route")}
	results <- Result{Name: "ada"}
	close(results)

	var good []Result
	for r := range results {
		if r.Err != nil {
			continue
		}
		good = append(good, r)
	}
	b, err := json.Marshal(good)
	return out.Has(b, "ada"), err
}
