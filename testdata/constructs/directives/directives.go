// Package directives has ignores that are needed and ones that are not, which -strict tells apart.
package directives

import (
	"encoding/json"
	"fmt"

	"constructs/kinds"
)

type Inner struct{ Body any }

type list struct{ Next *list }

type Settings struct {
	Name   string             //serialvet:ignore not needed
	Stop   func()             //serialvet:ignore needed
	Open   Inner              //serialvet:ignore it may hold anything
	Nested struct{ Inner }    //serialvet:ignore the same
	Hidden struct{ body any } //serialvet:ignore it is written as {}
	List   list               //serialvet:ignore not needed
	Keys   map[bool]int       `yaml:"keys" json:"keys"` //serialvet:ignore JSON has no such keys
	Phase  complex128         `toml:"phase"`            //serialvet:ignore needed
}

//serialvet:ignore not needed
type Names []string

type Box[T any] struct {
	Count int `json:"count,omitempty"`
	Item  T   `json:"item,omitempty"`
}

type Flags struct {
	On     bool  `json:"on,omitempty"`
	Limits []int `json:"limits"`
	Inner  struct {
		Tags []string `json:"tags"`
	} `json:"inner"`
	Rows [][]int `json:"rows"`
}

func save(f Flags)        { json.Marshal(f) }
func saveAll(n []int)     { json.Marshal(n) }
func saveNone(n []string) { json.Marshal(n) }

func Migrated(data []byte, b Box[int]) (f Flags) {
	json.Marshal(b)
	json.Marshal(struct{ Tags []string }{})
	json.Marshal([]any{struct{ Tags []string }{}})
	json.Marshal(kinds.Envelope{Body: struct{ Tags []string }{}})
	save(Flags{Limits: []int{1}})
	saveAll([]int{1})
	json.Unmarshal(data, &f)
	declared(Flags{})
	return f
}

//serialvet:encodes v json
func declared(v any) {}

//serialvet:serializable json
type Promised struct { // reported
	Done chan int
}

type Amount struct{ cents int }

func (a *Amount) MarshalJSON() ([]byte, error) { return fmt.Append(nil, a.cents), nil }

func keep(v any)                 { json.Marshal(v); kept = v }
func plain(v any)                { json.Marshal(v) }
func typed(v fmt.Stringer)       { json.Marshal(v) }
func each(name string, v ...any) { json.Marshal(v[0]) }
func body(e kinds.Envelope)      { json.Marshal(e.Body) }

var kept any

type Price struct{ cents int }

func (p *Price) MarshalJSON() ([]byte, error) { return fmt.Append(nil, p.cents), nil }
func (Price) String() string                  { return "" }

// Pointers passes values whose marshaler is skipped. Only some calls are mended by an ampersand.
func Pointers(a Amount, p Price, send func(any) ([]byte, error)) {
	plain(a)                      // reported
	keep(a)                       // reported
	typed(p)                      // reported
	each("amount", a)             // reported
	each("amount", []any{a}...)   // reported
	body(kinds.Envelope{Body: a}) // reported
	var boxed any = a
	plain(boxed)                     // reported
	plain(&boxed)                    // reported
	plain(map[string]Amount{"a": a}) // reported
	marshal := json.Marshal
	marshal(a) // reported
}
