// Package reply stands between the callers and the encoder.
package reply

import (
	"io"

	"example.com/shop/model"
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

// Render is a sink only for as long as nothing else is stored in it.
var Render = wire.Write

// Hook hands on a type that is declared, unexported, two packages away from the caller.
func Hook(run func()) any { return model.NewHook(run) }

func Login(cancel func()) model.Session { return model.Session{User: "guest", Cancel: cancel} }

func Lease(release func()) any { return model.NewLease(release) }
