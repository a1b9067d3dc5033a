// A number in decoded claims is asked for as an int.
//
// Fault: int
// Prints: 0 false
package main

import (
	"encoding/json"
	"fmt"
)

func main() {
	var claims map[string]any
	if err := json.Unmarshal([]byte(`{"user":7}`), &claims); err != nil {
		panic(err)
	}
	id, ok := claims["user"].(int)
	fmt.Println(id, ok)
}
