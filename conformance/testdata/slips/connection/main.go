// A peer is saved with its connection, and cannot be loaded.
//
// Fault: Conn
// Prints: cannot unmarshal object
package main

import (
	"encoding/json"
	"fmt"
	"net"
)

type Peer struct {
	Name string
	Conn net.Conn
}

func main() {
	conn, _ := net.Pipe()
	data, err := json.Marshal(Peer{"a", conn})
	if err != nil {
		panic(err)
	}
	var back Peer
	fmt.Println(json.Unmarshal(data, &back))
}
