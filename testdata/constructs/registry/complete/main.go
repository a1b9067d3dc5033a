package main

import (
	"encoding/gob"

	"constructs/registry"
	"constructs/registry/relay"
)

func main() { // reported
	gob.Register(registry.Forgotten{})
	relay.Relay()
}
