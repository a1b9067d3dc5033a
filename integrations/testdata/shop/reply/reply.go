// Package reply stands between the callers and the encoder.
package reply

import (
	"io"

	"example.com/shop/wire"
)

type envelope struct {
	Status int
	Data   any
}

func JSON(w io.Writer, v any) error { return wire.Write(w, v) }

func OK(w io.Writer, data any) error { return wire.Write(w, envelope{200, data}) }

func All[T any](w io.Writer, items []T) error { return wire.Write(w, items) }

// Any takes a func before it reaches the encoder.
func Any(w io.Writer, v any) error {
	if write, ok := v.(func(io.Writer) error); ok {
		return write(w)
	}
	return wire.Write(w, v)
}

func Dial(w io.Writer) *wire.Conn { return &wire.Conn{Out: w} }
