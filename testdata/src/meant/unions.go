package meant

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"

	"meant/stubs"
)

// An error is printed beside what is made of it.
func text(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}

func Exit(w io.Writer) {
	err, other := errors.New("full"), errors.New("closed")
	details, _ := json.Marshal(err)
	fmt.Printf("%s: %s", err, details)
	fmt.Println(err, text(err))
	fmt.Println(other, text(err)) // want `loses error`
	body, _ := json.Marshal(err)  // want `loses error`
	fmt.Println(err)
	w.Write(body)
}

// A wrapper may switch on the tag beside an any.
type Kind int

type (
	Union struct {
		Kind Kind
		Data any
	}
	Counted struct {
		N    int
		Data any
	}
	Labelled struct {
		Kind Kind
		Data any
		Unit string
	}
	Typed struct {
		Kind Kind
		Data big.Float
	}
)

func Unions(f big.Float, done chan int) {
	text(Union{Data: f})
	text(Union{Data: done})      // want `fails on Union.Data`
	json.Marshal(Union{Data: f}) // want `loses Union.Data`
	text(Counted{Data: f})       // want `loses Counted.Data`
	text(Labelled{Data: f})      // want `loses Labelled.Data`
	text(Typed{Data: f})         // want `loses Typed.Data`
}

// A struct that only wraps an interface loses nothing of it.
type Table interface{ Name() string }

type (
	Scope struct{ Table }
	Named struct{ Table Table }
	Sized struct {
		Table
		Size int
	}
	Nested struct{ Counted }
)

func (s *Scope) MarshalJSON() ([]byte, error)  { return json.Marshal(s.Name()) }
func (n *Named) MarshalJSON() ([]byte, error)  { return json.Marshal(n.Table.Name()) }
func (s *Sized) MarshalJSON() ([]byte, error)  { return json.Marshal(s.Name()) }
func (n *Nested) MarshalJSON() ([]byte, error) { return json.Marshal(n.N) }

func Wrappers() {
	json.Marshal(Scope{})
	json.Marshal(Named{})  // want `loses Named`
	json.Marshal(Sized{})  // want `loses Sized`
	json.Marshal(Nested{}) // want `loses Nested`
}

// A batch marks its failed items, and does not send them.
func Receive(data []byte) {
	batch, item, shaped := new([]stubs.Item), new(stubs.Item), new([]stubs.Shaped)
	json.Unmarshal(data, batch)
	json.Unmarshal(data, item)   // want `fails on stubs.Item.Err`
	json.Unmarshal(data, shaped) // want `fails on \[\]stubs.Shaped\[\].Settings`
}
