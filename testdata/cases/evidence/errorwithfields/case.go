// The only error that goes into the field is a struct whose exported fields say all.
//
// Verdict: fine
package errorwithfields

import (
	"encoding/json"

	"cases/out"
)

type APIError struct {
	Code    int
	Message string
}

func (e *APIError) Error() string { return e.Message }

type Result struct {
	Name string
	Err  error `json:"err,omitempty"`
}

func lookUp(name string) Result { return Result{Name: name, Err: &APIError{404, "no such user"}} }

func send(r Result) ([]byte, error) { return json.Marshal(r) }

func Run() (bool, error) {
	b, err := send(lookUp("ada"))
	return out.Has(b, "ada", "404", "no such user"), err
}
