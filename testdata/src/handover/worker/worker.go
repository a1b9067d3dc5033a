package worker

import (
	"sync"

	"handover/kit"
)

// A Task becomes an interface only where no encoder can follow.
type Task struct {
	Name string `json:"name"`
	Done chan bool
}

var _ any = (*Task)(nil)

var spare = sync.Pool{New: func() any { return new(Task) }}

type queue []*Task

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].Name < q[j].Name }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(v any)        { *q = append(*q, v.(*Task)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func describe(v any) string { return "task " + kit.Show(v) }

func Describe(t Task) string { return describe(kit.Must(t, nil)) }

type Forwarded struct {
	Done chan bool `json:"done"` // want `fails on Forwarded.Done`
}

type Listed struct {
	Done chan bool `json:"done"` // want `fails on Listed.Done`
}

type Packed struct {
	Done chan bool `json:"done"` // want `fails on Packed.Done`
}

type Registered struct {
	Done chan bool `json:"done"` // want `fails on Registered.Done`
}

type Wrapped struct {
	Done chan bool `json:"done"` // want `fails on Wrapped.Done`
}

func Send(f Forwarded, l []Listed, p Packed) {
	kit.Wrap(Wrapped{})
	kit.Register[Registered]("job")
	kit.Forward(f)
	kit.ForwardFirst(l)
	kit.Pack(p).Send()
}
