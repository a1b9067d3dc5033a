// An outbox keeps what it is given, and its Deliver method encodes it.
//
// Verdict: fails
// Path: Job.Done
package deliver

import (
	"bytes"
	"encoding/json"
	"io"

	"cases/out"
)

type Outbox struct {
	w     io.Writer
	items []any
}

func (o *Outbox) Add(v any)      { o.items = append(o.items, v) }
func (o *Outbox) Deliver() error { return json.NewEncoder(o.w).Encode(o.items) }

type Job struct {
	Name string
	Done chan int
}

func announce(o *Outbox) error {
	o.Add(Job{Name: "ada"})
	return o.Deliver()
}

func Run() (bool, error) {
	var b bytes.Buffer
	err := announce(&Outbox{w: &b})
	return out.Has(b.Bytes(), "ada"), err
}
