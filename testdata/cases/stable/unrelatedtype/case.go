// An exported map holds a channel and is encoded. Another file declares a type that has nothing to do with it.
//
// Verdict: fails
// Path: ...["done"]
package unrelatedtype

import (
	"bytes"
	"encoding/json"
	"io"

	"cases/out"
)

var Defaults = map[string]any{"name": "ada", "done": make(chan int)}

func write(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }

func Run() (bool, error) {
	var b bytes.Buffer
	err := write(&b, Defaults)
	return out.Has(b.Bytes(), "ada"), err
}
