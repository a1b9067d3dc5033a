// Package tags has tagged fields that a call has dealt with, or has not.
package tags

import (
	"encoding/json"
	"encoding/xml"
	"io"
	"time"

	"constructs/kinds"
)

type Named struct {
	Stop func() `json:"stop"`
}

type Waived struct {
	Stop func() `json:"stop"`
}

type Probed struct {
	Stop func() `json:"stop"`
}

type Tested struct {
	Stop func() `json:"stop"`
}

type Box[T any] struct{ V T }

type Amount struct{ cents int }

func (a *Amount) MarshalJSON() ([]byte, error) { return nil, nil }

type Invoice struct{ Total Amount }

func Calls(data []byte) (bool, kinds.Plain) {
	json.Marshal(Named{})  // reported
	json.Marshal(Waived{}) //serialvet:ignore the error is expected
	var plain kinds.Plain
	xml.Unmarshal(data, &plain)
	return json.NewEncoder(io.Discard).Encode(Probed{}) == nil, plain
}

func twice(v any) {
	xml.Marshal(v)
	json.Marshal(v)
}

type Both struct {
	Flags map[string]bool
	Total Amount
}

func Twice() { twice(Both{Flags: map[string]bool{}}) } // reported

//serialvet:encodes v cbor
func asCBOR(v any) {}

//serialvet:encodes v jsoniter
func asJsoniter(v any) {}

//serialvet:encodes v jsonv2
func asV2(v any) {}

//serialvet:encodes v yaml
func asYAML(v any) {}

type Shared struct {
	Count int             `json:"count,omitempty"`
	Waits []time.Duration `json:"waits,omitempty"`
	Tags  []string
	Keys  map[string]int
}

func keep(s Shared) { json.Marshal(s) }

func Migrated() {
	asCBOR(Shared{})
	asJsoniter(Shared{})
	asV2(kinds.Plain{})
	asYAML(Shared{})
	keep(Shared{Tags: []string{"a"}})
}

type inner struct{ Body any }

type Settings struct {
	Embedded struct{ inner } //serialvet:ignore it may hold anything
}
