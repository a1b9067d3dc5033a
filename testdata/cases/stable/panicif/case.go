// A helper named PanicIf returns when its error is nil, so the encoder after it is reached.
//
// Verdict: fails
// Path: Job.Done
package panicif

import (
	"encoding/json"

	"cases/out"
)

type Job struct {
	Name string
	Done chan int
}

func PanicIf(err error) {
	if err != nil {
		panic(err)
	}
}

func setUp() error { return nil }

func Run() (bool, error) {
	PanicIf(setUp())
	b, err := json.Marshal(Job{Name: "ada"})
	return out.Has(b, "ada"), err
}
