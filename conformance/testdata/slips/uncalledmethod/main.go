// A method is put into a reply in place of its result.
//
// Fault: func()
// Prints: unsupported type: func() string
package main

import (
	"encoding/json"
	"fmt"
)

type User struct {
	First, Last string
}

func (u User) FullName() string {
	return u.First + " " + u.Last
}

func main() {
	u := User{"Ann", "Lee"}
	_, err := json.Marshal(map[string]any{"name": u.FullName})
	fmt.Println(err)
}
