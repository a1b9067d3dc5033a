// microsoft/agent-framework-go#1057: a partial read replaces what is stored.
//
// Fault: stateValue
// Prints: {"k":{"A":1}}
// Missed: the marshaler picks the wrong one of two sound forms
package main

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

type stateValue struct {
	raw       json.RawMessage
	cached    any
	hasCached bool
}

func (v *stateValue) MarshalJSON() ([]byte, error) {
	if v.hasCached {
		return json.Marshal(v.cached)
	}
	return slices.Clone(v.raw), nil
}

func (v *stateValue) UnmarshalJSON(data []byte) error {
	v.raw = slices.Clone(data)
	return nil
}

func (v *stateValue) readInto(target any) error {
	if err := json.Unmarshal(v.raw, target); err != nil {
		return err
	}
	v.cached, v.hasCached = reflect.ValueOf(target).Elem().Interface(), true
	return nil
}

func main() {
	var session map[string]*stateValue
	if err := json.Unmarshal([]byte(`{"k":{"A":1,"B":2}}`), &session); err != nil {
		panic(err)
	}
	if err := session["k"].readInto(&struct{ A int }{}); err != nil {
		panic(err)
	}
	data, err := json.Marshal(session)
	fmt.Println(string(data), err)
}
