// Package journal is a subscriber that encodes.
package journal

import (
	"os"

	"example.com/shop/wire"
)

func Record(event any) { _ = wire.Write(os.Stdout, event) }
