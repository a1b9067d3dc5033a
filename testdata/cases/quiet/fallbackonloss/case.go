// An error is encoded, and its text is written only if encoding fails. Encoding succeeds, with {}.
//
// Verdict: loses
// Path: error
package fallbackonloss

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"cases/out"
)

func check() error { return errors.New("page must be positive") }

func serve(w io.Writer) {
	if err := check(); err != nil {
		body, e := json.Marshal(err)
		if e != nil {
			w.Write([]byte(err.Error()))
			return
		}
		w.Write(body)
	}
}

func Run() (bool, error) {
	var b bytes.Buffer
	serve(&b)
	return out.Has(b.Bytes(), "page must be positive"), nil
}
