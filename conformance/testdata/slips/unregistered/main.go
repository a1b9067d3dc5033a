// A command in a queue is not registered with gob.
//
// Fault: Refund
// Prints: type not registered
package main

import (
	"encoding/gob"
	"fmt"
	"io"
)

type Command interface {
	Name() string
}

type Pay struct {
	Cents int
}

type Refund struct {
	Cents int
}

func (Pay) Name() string {
	return "pay"
}

func (Refund) Name() string {
	return "refund"
}

type Entry struct {
	Seq     int
	Command Command
}

func enqueue(c Command) error {
	return gob.NewEncoder(io.Discard).Encode(Entry{1, c})
}

func main() {
	gob.Register(Pay{})
	fmt.Println(enqueue(Pay{1}), enqueue(Refund{1}))
}
