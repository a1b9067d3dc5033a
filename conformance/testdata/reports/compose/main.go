// compose-spec/compose-go#865: a size is written as a string, and has no unmarshaler.
//
// Fault: UnitBytes
// Prints: cannot unmarshal string
package main

import (
	"encoding/json"
	"fmt"
)

type UnitBytes int64

func (u UnitBytes) MarshalJSON() ([]byte, error) { return []byte(fmt.Sprintf(`"%d"`, u)), nil }

func main() {
	data, _ := json.Marshal(UnitBytes(655360))
	var back UnitBytes
	fmt.Println(json.Unmarshal(data, &back))
}
