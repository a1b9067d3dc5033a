// Readers and errors are handled before the encoder is reached.
//
// Verdict: fine
package typeswitch

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"cases/out"
)

func body(v any) ([]byte, error) {
	switch v := v.(type) {
	case io.Reader:
		return io.ReadAll(v)
	case error:
		return json.Marshal(v.Error())
	default:
		return json.Marshal(v)
	}
}

func Run() (bool, error) {
	a, err1 := body(strings.NewReader("ada"))
	b, err2 := body(errors.New("lovelace"))
	return out.Has(a, "ada") && out.Has(b, "lovelace"), errors.Join(err1, err2)
}
