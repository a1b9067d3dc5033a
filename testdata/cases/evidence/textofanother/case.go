// The text in the field beside the error is that of another error.
//
// Verdict: loses
// Path: Failure.Cause
package textofanother

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"cases/out"
)

var errRefused = errors.New("request refused")

type Failure struct {
	Message string `json:"message"`
	Cause   error  `json:"cause"`
}

func fail(w io.Writer, kind, cause error) error {
	message := kind.Error()
	return json.NewEncoder(w).Encode(Failure{Message: message, Cause: cause})
}

func Run() (bool, error) {
	var b bytes.Buffer
	err := fail(&b, errRefused, errors.New("ada is unknown"))
	return out.Has(b.Bytes(), "refused", "ada is unknown"), err
}
