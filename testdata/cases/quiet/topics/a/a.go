package a

import "cases/quiet/topics/bus"

type Opener interface{ Topic(string) *bus.Bus }
type S struct{ local *bus.Bus }

func New(h *bus.Hub) *S { return &S{h.Topic("local")} }
func (s *S) Go()        { s.local.Emit(struct{ C chan int }{}) }
