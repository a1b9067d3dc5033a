// A generic function sends a page of a slice of its type parameter. The one instance that is used is registered.
//
// Verdict: fine
package genericpage

import (
	"bytes"
	"encoding/gob"
	"io"

	"cases/out"
)

type Page[T any] struct{ Items T }

type Envelope struct{ Body any }

func send[T any](w io.Writer, items []T) error {
	return gob.NewEncoder(w).Encode(Envelope{Page[[]T]{items}})
}

func Run() (bool, error) {
	gob.Register(Page[[]string]{})
	var b bytes.Buffer
	err := send(&b, []string{"ada"})
	return out.Has(b.Bytes(), "ada"), err
}
