// The bad value is gone by the time of the call.
//
// Verdict: fine
package overwritten

import (
	"encoding/json"
	"fmt"

	"cases/out"
)

type Job struct {
	ID   string
	Done chan struct{}
}

func Run() (bool, error) {
	var body any = Job{ID: "ada"}
	body = fmt.Sprint(body)
	b, err := json.Marshal(body)
	return out.Has(b, "ada"), err
}
