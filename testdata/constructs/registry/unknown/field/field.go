// Package field registers what a parameter's field holds. Like its neighbours, it leaves open which types are registered.
package field

import (
	"encoding/gob"

	"constructs/registry"
)

func Register(m registry.Message) { gob.Register(m.Body) }
