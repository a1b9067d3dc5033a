// nitram509/lib-bpmn-engine#12: a struct among a process's variables comes back as a map.
//
// Fault: Foo
// Prints: interface conversion
// Missed: a decoded value is not followed once it is stored in another
package main

import (
	"encoding/json"
	"fmt"
)

type Engine struct {
	variables map[string]any
}

type exported struct {
	Variables map[string]any
}

func (e *Engine) SetVariable(key string, v any) {
	e.variables[key] = v
}

func (e *Engine) Variable(key string) any {
	return e.variables[key]
}

func (e *Engine) Marshal() []byte {
	data, err := json.Marshal(exported{e.variables})
	if err != nil {
		panic(err)
	}
	return data
}

func Unmarshal(data []byte) *Engine {
	var x exported
	if err := json.Unmarshal(data, &x); err != nil {
		panic(err)
	}
	return &Engine{x.Variables}
}

type Foo struct {
	Field string
}

func main() {
	e := &Engine{map[string]any{}}
	e.SetVariable("foo", Foo{"a"})
	fmt.Println(Unmarshal(e.Marshal()).Variable("foo").(Foo))
}
