package proto

import "cases/reported/gobpeerfixed/art"

type Frame struct{ Picture art.Picture }

type Done struct{}
