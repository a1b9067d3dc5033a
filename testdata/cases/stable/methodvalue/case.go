// A function encodes a channel, and also flushes an outbox through a method value.
//
// Verdict: fails
// Path: Job.Done
package methodvalue

import (
	"encoding/json"
	"io"

	"cases/out"
)

type Outbox struct {
	w     io.Writer
	items []any
}

func (o *Outbox) Add(v any)    { o.items = append(o.items, v) }
func (o *Outbox) Flush() error { return json.NewEncoder(o.w).Encode(o.items) }

type Job struct {
	Name string
	Done chan int
}

func finish(o *Outbox) ([]byte, error) {
	b, err := json.Marshal(Job{Name: "ada"})
	if err != nil {
		return nil, err
	}
	flush := o.Flush
	o.Add(len(b))
	return b, flush()
}

func Run() (bool, error) {
	b, err := finish(&Outbox{w: io.Discard})
	return out.Has(b, "ada"), err
}
