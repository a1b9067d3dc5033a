// A constant argument picks the format, and that format takes the value.
//
// Verdict: fine
package formatswitch

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"io"

	"cases/out"
)

type Grid struct {
	Name  string
	Phase complex128
}

func save(w io.Writer, format string, v any) error {
	if format == "json" {
		return json.NewEncoder(w).Encode(v)
	}
	return gob.NewEncoder(w).Encode(v)
}

func Run() (bool, error) {
	var buf bytes.Buffer
	err := save(&buf, "gob", Grid{Name: "ada"})
	return out.Has(buf.Bytes(), "ada"), err
}
