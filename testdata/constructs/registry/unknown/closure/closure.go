package closure

import "encoding/gob"

func Registrar() func(any) { return func(v any) { gob.Register(v) } }
