// golang/go#24126: one instance registers a type as it writes, and another reads it.
//
// Fault: Profile
// Prints: name not registered
// Missed: the type is registered, though only by the process that writes
package main

import (
	"bytes"
	"encoding/gob"
	"fmt"
)

type Profile struct{ Name string }

type item struct{ Value any }

func store(v any) ([]byte, error) {
	gob.Register(v)
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(item{v})
	return b.Bytes(), err
}

func fetch(data []byte) (any, error) {
	var stored item
	err := gob.NewDecoder(bytes.NewReader(data)).Decode(&stored)
	return stored.Value, err
}

func main() {
	data, err := store(Profile{"ann"})
	if err != nil {
		panic(err)
	}

	// Another name stands for an instance that has not registered this one.
	fmt.Println(fetch(bytes.ReplaceAll(data, []byte(".Profile"), []byte(".Unknown"))))
}
