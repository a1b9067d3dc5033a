// open-policy-agent/opa#9206: a value is decoded into the pointer that it was, whose type writes a list.
//
// Fault: object
// Prints: cannot unmarshal array
// Missed: no rule knows that a decoder fills the pointer that an any has held since it was written
package main

import (
	"encoding/json"
	"fmt"
)

type object struct{ pairs [][2]string }

func (o *object) MarshalJSON() ([]byte, error) { return json.Marshal(o.pairs) }

func RoundTrip(x *any) error {
	data, err := json.Marshal(x)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, x)
}

func main() {
	var input any = &object{[][2]string{{"user", "ann"}}}
	fmt.Println(RoundTrip(&input))
}
