// Package peer sends types in an interface, and registers only one of them.
package peer

import (
	"encoding/gob"
	"io"
)

type Ping struct{ N int }

type Pong struct{ N int }

type message struct{ Body any }

func init() { gob.Register(Ping{}) }

func Greet(w io.Writer) {
	_ = gob.NewEncoder(w).Encode(message{Ping{}})
	_ = gob.NewEncoder(w).Encode(message{Pong{}})
}
