// The error is written as {}, but its text reaches the field beside it through a local variable.
//
// Verdict: fine
package textbylocal

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"cases/out"
)

type Failure struct {
	Status  int    `json:"status"`
	Message string `json:"message"`
	Cause   error  `json:"cause"`
}

func fail(w io.Writer, status int, cause error) error {
	message := cause.Error()
	return json.NewEncoder(w).Encode(Failure{Status: status, Message: message, Cause: cause})
}

func Run() (bool, error) {
	var b bytes.Buffer
	err := fail(&b, 404, errors.New("ada is unknown"))
	return out.Has(b.Bytes(), "404", "ada is unknown"), err
}
