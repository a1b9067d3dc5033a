package main

import (
	"encoding/json"
	"net"

	"constructs/kinds"
)

type State struct{ Conn net.Conn }

type Store struct{}

var states map[string]State

func Save(c *kinds.Config)         { json.Marshal(c) }
func (Store) Save(c *kinds.Config) { json.Marshal(c) } // reported

func main() {
	json.Marshal(states)
	Save(&kinds.Config{})
	Store{}.Save(&kinds.Config{})
}
