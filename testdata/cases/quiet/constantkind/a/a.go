package a

type P interface{ Put(string, any) error }
type A struct{ p P }

func New(p P) *A                       { return &A{p} }
func (a *A) put(k string, v any) error { return a.p.Put(k, v) }
func (a *A) Go() error                 { return a.put("memory", struct{ C chan int }{}) }
