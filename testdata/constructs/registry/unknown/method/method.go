package method

import "encoding/gob"

type Codec struct{}

func (Codec) Register(v any) { gob.Register(v) }
