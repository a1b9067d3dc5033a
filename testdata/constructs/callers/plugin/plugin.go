// Without a function main, this is a plugin: another program loads it.
package main

import (
	"encoding/gob"
	"io"
)

type Message struct{ Body any }

type Point struct{ X int }

func Send(w io.Writer) { gob.NewEncoder(w).Encode(Message{Point{}}) }
