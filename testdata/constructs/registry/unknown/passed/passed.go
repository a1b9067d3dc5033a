package passed

import "encoding/gob"

var hooks []func(any)

func Install() { hooks = append(hooks, gob.Register) }
