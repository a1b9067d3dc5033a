// Package replies keeps a channel for each caller, and sends a value to one of them alone.
package replies

import "encoding/json"

type Job struct{ Done chan int }

type Calls struct{ waiting map[int]chan any }

func NewCalls() *Calls { return &Calls{map[int]chan any{}} }

func (c *Calls) Await(id int) <-chan any {
	reply := make(chan any, 1)
	c.waiting[id] = reply
	return reply
}

func (c *Calls) Resolve(id int, v any) { c.waiting[id] <- v }

func Apart(first, second int) {
	c := NewCalls()
	encoded := c.Await(first)
	c.Await(second)
	c.Resolve(first, "text")
	c.Resolve(second, Job{})
	json.Marshal(<-encoded)
}
