package proto

import "cases/reported/gobpeer/art"

type Frame struct{ Picture art.Picture }

type Done struct{}
