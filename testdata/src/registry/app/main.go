package main

import (
	"encoding/gob"
	"os"

	"registry/wire"
)

func main() { // want `^this program fails on wire.Pong \(as a whole\) where wire.Send encodes it: [^;]*; register`
	wire.Register(wire.Ping{})
	wire.Register(wire.Types()...)
	wire.SendListed(os.Stdout)
	wire.Send(os.Stdout)
	gob.NewEncoder(os.Stdout).Encode([]any{wire.Ping{}, map[string]int{"a": 1}}) // want `^gob.Encoder.Encode fails on \[\]any\[\] \(map\[string\]int\)`
}
