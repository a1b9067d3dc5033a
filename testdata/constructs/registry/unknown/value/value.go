package value

import "encoding/gob"

func register(v any) { gob.Register(v) }

var Hook = register
