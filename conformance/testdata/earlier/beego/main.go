// beego/beego#1110: a type is registered on writing, so a new process cannot read it.
//
// Fault: Account
// Prints: name not registered
// Missed: the type is registered, though only by the process that writes
package main

import (
	"bytes"
	"encoding/gob"
	"fmt"
)

type Account struct {
	Login string
}

func encode(values map[any]any) ([]byte, error) {
	for _, v := range values {
		gob.Register(v)
	}
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(values)
	return b.Bytes(), err
}

func decode(data []byte) (map[any]any, error) {
	var values map[any]any
	err := gob.NewDecoder(bytes.NewReader(data)).Decode(&values)
	return values, err
}

func main() {
	data, err := encode(map[any]any{"user": &Account{"ann"}})
	if err != nil {
		panic(err)
	}

	// Another name stands for a process that has not registered this one.
	_, err = decode(bytes.ReplaceAll(data, []byte(".Account"), []byte(".Unknown")))
	fmt.Println(err)
}
