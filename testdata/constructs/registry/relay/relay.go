package relay

import (
	"os"

	"constructs/registry"
)

func Relay() { registry.Send(os.Stdout) }
