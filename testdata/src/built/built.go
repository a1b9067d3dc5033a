// Package built encodes what another package's constructors have set up.
package built

import (
	"encoding/json"
	"errors"

	"built/printers"
)

type Job struct{ Done chan int }

func asText() ([]byte, error) { return printers.NewText().Print(Job{}) }
func asJSON() ([]byte, error) { return printers.NewJSON().Print(Job{}) } // want `fails on Job.Done`

type Problem struct{ Details map[string]any }

func (p *Problem) Error() string { return "problem" }

func Write(err error) ([]byte, error) {
	if p, ok := errors.AsType[*Problem](err); ok {
		return json.Marshal(p)
	}
	return nil, nil
}

func Fail() error { return &Problem{Details: map[string]any{"job": Job{}}} } // want `fails on .*Job..Done`
