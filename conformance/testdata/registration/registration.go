// Package registration sends through gob one type for each way to register it, and one that is forgotten.
package registration

import (
	"encoding/gob"
	"io"
)

type (
	plain     struct{ N int }
	named     struct{ N int }
	forgotten struct{ N int }
)

func init() {
	gob.Register(plain{})
	gob.RegisterName("named", &named{})
}

func Plain() error { return gob.NewEncoder(io.Discard).Encode([]any{&plain{1}}) }

func Named() error { return gob.NewEncoder(io.Discard).Encode([]any{named{1}}) }

func Forgotten() error { return gob.NewEncoder(io.Discard).Encode([]any{forgotten{1}}) }
