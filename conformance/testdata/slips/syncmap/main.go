// Sessions are kept in a sync.Map.
//
// Fault: Sessions
// Prints: "Sessions":{}
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"sync"
)

type State struct {
	Version  int
	Sessions sync.Map
}

func main() {
	s := &State{Version: 1}
	s.Sessions.Store("a", 1)
	fmt.Println(json.NewEncoder(os.Stdout).Encode(s))
}
