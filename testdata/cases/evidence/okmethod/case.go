// A result is encoded only where its OK method has found the error to be nil.
//
// Verdict: fine
package okmethod

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"cases/out"
)

type Result struct {
	Name string
	Err  error `json:"err,omitempty"`
}

func (r Result) OK() bool { return r.Err == nil }

func lookUp(name string) Result {
	if len(name) > 5 {
		return Result{Err: errors.New("name too long")}
	}
	return Result{Name: name}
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
	for name := range strings.FieldsSeq("ada adalbert") {
		if err := send(&b, lookUp(name)); err != nil {
			return false, err
		}
	}
	return out.Has(b.Bytes(), "ada", "too long"), nil
}
