// An optional flag is false, and comes back unset.
//
// Fault: Notify
// Prints: notify <nil>
package main

import (
	"bytes"
	"encoding/gob"
	"fmt"
)

type Preferences struct {
	User   string
	Notify *bool
}

func main() {
	off := false
	var b bytes.Buffer
	if err := gob.NewEncoder(&b).Encode(Preferences{"ann", &off}); err != nil {
		panic(err)
	}
	var back Preferences
	if err := gob.NewDecoder(&b).Decode(&back); err != nil {
		panic(err)
	}
	fmt.Println("notify", back.Notify)
}
