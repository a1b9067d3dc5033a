// A service is handed its store as an interface. The only implementation in view encodes.
//
// Verdict: loses
// Path: Outcome.Cause
package injectedstore

import (
	"errors"

	"cases/out"
	"cases/program/injectedstore/shelf"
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
	disk := new(shelf.Disk)
	err := (&Service{disk}).Finish("nightly", errors.New("ada"))
	return out.Has(disk.Bytes, "ada"), err
}
