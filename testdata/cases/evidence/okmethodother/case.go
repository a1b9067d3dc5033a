// The OK method that guards the encoder looks at the status only. A result that is OK may still carry an error.
//
// Verdict: loses
// Path: Result.Err
package okmethodother

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"cases/out"
)

type Result struct {
	Name   string
	Status int
	Err    error `json:"err,omitempty"`
}

func (r Result) OK() bool { return r.Status < 400 }

func lookUp(name string) Result {
	if len(name) > 5 {
		return Result{Name: name[:5], Status: 206, Err: errors.New("name cut short")}
	}
	return Result{Name: name, Status: 200}
}

func send(w io.Writer, r Result) error {
	if r.OK() {
		return json.NewEncoder(w).Encode(r)
	}
	_, err := fmt.Fprintln(w, r.Err)
	return err
}

func Run() (bool, error) {
	var b bytes.Buffer
	err := send(&b, lookUp("adalbert"))
	return out.Has(b.Bytes(), "ada", "cut short"), err
}
