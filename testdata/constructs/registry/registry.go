// Package registry registers types with gob in each way that a program may.
package registry

import (
	"encoding/gob"
	"io"
)

type (
	Message   struct{ Body any }
	Direct    struct{ N int }
	Passed    struct{ N int }
	Typed     struct{ N int }
	Listed    struct{ N int }
	Forgotten struct{ N int }
	hidden    struct{ N int }
	returned  struct{ N int }
	boxed     struct{ N int }
	variable  struct{ N int }
	ofMethod  struct{ N int }
	ofHelper  struct{ N int }
)

var Default variable

func NewReturned() returned { return returned{} }
func Boxed() any            { return boxed{} }
func helper() any           { return ofHelper{} }
func (Message) Sample() any { return ofMethod{} }

func register(v any)       { gob.Register(v) }
func registerType[T any]() { gob.Register(*new(T)) }

func registerAll(all ...any) {
	for _, v := range all {
		register(v)
	}
}

func init() {
	gob.Register(Direct{})
	register(Passed{})
	registerType[Typed]()
	registerAll(Listed{})
}

func Send(w io.Writer) {
	type Local struct{ N int }
	e := gob.NewEncoder(w)
	e.Encode(Message{Direct{}})
	e.Encode(Message{Passed{}})
	e.Encode(Message{Typed{}})
	e.Encode(Message{Listed{}})
	e.Encode(Message{Forgotten{}})
	e.Encode(Message{hidden{}}) // reported
	e.Encode(Message{Local{}})  // reported
	e.Encode(Message{returned{}})
	e.Encode(Message{Boxed()})
	e.Encode(Message{variable{}})
	e.Encode(Message{Message{}.Sample()}) // reported
	e.Encode(Message{helper()})           // reported
}

type Unused struct{ N int }

func Never(w io.Writer) { gob.NewEncoder(w).Encode(Message{Unused{}}) }

func unreached(w io.Writer) { gob.NewEncoder(w).Encode(Message{[]Unused{}}) }
