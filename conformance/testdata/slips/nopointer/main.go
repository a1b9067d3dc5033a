// A request is decoded into a value.
//
// Fault: Login
// Prints: non-pointer
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

type Login struct {
	User string
}

func bind(r io.Reader, into any) error {
	return json.NewDecoder(r).Decode(into)
}

func main() {
	var login Login
	fmt.Println(bind(strings.NewReader(`{"User":"ann"}`), login))
}
