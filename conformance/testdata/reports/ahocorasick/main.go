// iohub/ahocorasick#5: a trie without exported fields is saved.
//
// Fault: Cedar
// Prints: no exported fields
package main

import (
	"encoding/gob"
	"encoding/json"
	"fmt"
	"io"
)

type node struct{ Value, Check int }

type Cedar struct {
	array []node
	size  int
}

func NewCedar() *Cedar { return &Cedar{array: make([]node, 256), size: 256} }

func (da *Cedar) Save(out io.Writer, dataType string) error {
	switch dataType {
	case "gob":
		return gob.NewEncoder(out).Encode(da)
	case "json":
		return json.NewEncoder(out).Encode(da)
	}
	return fmt.Errorf("unknown type %s", dataType)
}

func main() {
	fmt.Println(NewCedar().Save(io.Discard, "gob"))
}
