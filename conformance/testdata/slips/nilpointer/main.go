// A reply is decoded into a nil pointer.
//
// Fault: Token
// Prints: Unmarshal(nil
package main

import (
	"encoding/json"
	"fmt"
)

type Token struct {
	Value string
}

func parse(data []byte) (*Token, error) {
	var token *Token
	err := json.Unmarshal(data, token)
	return token, err
}

func main() {
	fmt.Println(parse([]byte(`{"Value":"x"}`)))
}
