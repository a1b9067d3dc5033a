// open-telemetry/opentelemetry-go#1273: an unmarshaler looks a name up with its quotes.
//
// Fault: Code
// Prints: invalid code
// Missed: no rule knows what an unmarshaler does with its bytes by hand
package main

import (
	"encoding/json"
	"fmt"
)

type Code uint32

var (
	codeToStr = map[Code]string{0: "Unset", 1: "Error", 2: "Ok"}
	strToCode = map[string]Code{"Unset": 0, "Error": 1, "Ok": 2}
)

func (c *Code) MarshalJSON() ([]byte, error) { return []byte(fmt.Sprintf("%q", codeToStr[*c])), nil }

func (c *Code) UnmarshalJSON(b []byte) error {
	code, ok := strToCode[string(b)]
	if !ok {
		return fmt.Errorf("invalid code: %q", string(b))
	}
	*c = code
	return nil
}

func main() {
	data, _ := json.Marshal(new(Code))
	fmt.Println(json.Unmarshal(data, new(Code)))
}
