// A renderer behind an interface calls a func variable, which a setter fills with the encoder.
//
// Verdict: fails
// Path: Job.Done
package twohops

import (
	"encoding/json"

	"cases/out"
)

type Job struct {
	Name string
	Done chan int
}

var marshal func(any) ([]byte, error)

func SetMarshal(f func(any) ([]byte, error)) { marshal = f }

func init() { SetMarshal(json.Marshal) }

type Renderer interface{ Render() ([]byte, error) }

type asJSON struct{ Data any }

func (j asJSON) Render() ([]byte, error) { return marshal(j.Data) }

func respond(r Renderer) ([]byte, error) { return r.Render() }

func JSON(v any) ([]byte, error) { return respond(asJSON{v}) }

func Run() (bool, error) {
	data, err := JSON(Job{Name: "index"})
	return out.Has(data, "index"), err
}
