// thrift-iterator/go#26: a message's arguments hold a map with keys of any type.
//
// Fault: Map
// Prints: unsupported type
// Gone: go1.27
package main

import (
	"encoding/json"
	"fmt"
)

type (
	Map    map[any]any
	Struct map[int16]any
)

type Message struct {
	Name      string
	Arguments Struct
}

func readValue(kind byte) any {
	if kind == 'm' {
		return Map{"key": "value"}
	}
	return int(kind)
}

func UnmarshalMessage(data []byte) Message {
	arguments := Struct{}
	for i, kind := range data {
		arguments[int16(i)] = readValue(kind)
	}
	return Message{"call", arguments}
}

func main() {
	fmt.Println(json.Marshal(UnmarshalMessage([]byte("m")).Arguments))
}
