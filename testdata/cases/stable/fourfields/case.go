// The function encodes an interface that lies four fields deep in its argument.
//
// Verdict: fails
// Path: Job.Done
package fourfields

import (
	"encoding/json"

	"cases/out"
)

type Job struct {
	Name string
	Done chan int
}

type Body struct{ Value any }
type Message struct{ Body Body }
type Delivery struct{ Message Message }
type Request struct{ Delivery Delivery }

func payload(r Request) ([]byte, error) { return json.Marshal(r.Delivery.Message.Body.Value) }

func submit(j Job) ([]byte, error) {
	var r Request
	r.Delivery.Message.Body.Value = j
	return payload(r)
}

func Run() (bool, error) {
	b, err := submit(Job{Name: "ada"})
	return out.Has(b, "ada"), err
}
