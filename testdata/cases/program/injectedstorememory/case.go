// A second implementation in view keeps the value as it is, and that is the one in use.
//
// Verdict: fine
package injectedstorememory

import (
	"errors"

	"cases/program/injectedstorememory/shelf"
)

type Outcome struct {
	Job   string
	Cause error
}

type Service struct{ Shelf shelf.Shelf }

func (s *Service) Finish(job string, cause error) error {
	return s.Shelf.Keep(job, Outcome{job, cause})
}

func Run() (bool, error) {
	memory := shelf.Memory{}
	err := (&Service{memory}).Finish("nightly", errors.New("ada"))
	return memory["nightly"].(Outcome).Cause != nil, err
}
