// Package origins has values whose way shows whether an error in them is set, whatever other code stores there.
package origins

import (
	"encoding/json"
	"errors"
	"os"
	"slices"

	"origins/checks"
	"origins/results"
)

type Attempt struct {
	Note string
	Err  error `json:",omitempty"`
}

func (a *Attempt) OK() bool { return a.Err == nil }

func (a *Attempt) fail() { a.Err = errors.New("failed") }

type Store interface{ Last() *Attempt }

type memory struct{ last *Attempt }

func (m memory) Last() *Attempt {
	m.last.fail()
	return m.last
}

func unknown(s Store) ([]byte, error) { return json.Marshal(s.Last()) } // want `loses Attempt.Err`

func decode(text []byte) (list []*Attempt) {
	json.Unmarshal(text, &list)
	return list
}

func echoed(text []byte) ([]byte, error) { return json.Marshal(decode(text)) }

func decodedAndMarked(text []byte) ([]byte, error) {
	list := decode(text)
	for _, a := range list {
		a.fail()
	}
	return json.Marshal(list) // want `loses \[\]\*?Attempt\[\].Err`
}

func decodedOverAnother(text []byte, s Store) ([]byte, error) {
	a := *s.Last()
	json.Unmarshal(text, &a)
	return json.Marshal(a) // want `loses Attempt.Err`
}

func quit() { os.Exit(1) }

func onlyIfOK(s Store) ([]byte, error) {
	if a := s.Last(); a.OK() {
		return json.Marshal(a)
	}
	return nil, nil
}

func onlyIfNotOK(s Store) ([]byte, error) {
	a := s.Last()
	if a.OK() {
		return nil, nil
	}
	return json.Marshal(a) // want `loses Attempt.Err`
}

func quitsOnAny(list []*Attempt) ([]byte, error) {
	for _, a := range list {
		if a == nil || a.Err != nil {
			quit()
		}
	}
	return json.Marshal(list)
}

func onlyTells(s Store) ([]byte, error) {
	a := s.Last()
	if !a.OK() {
		println("failed")
	}
	return json.Marshal(a) // want `loses Attempt.Err`
}

type Retry struct{ Err error }

func setAfterTheTest(a Retry) ([]byte, error) {
	if a.Err != nil {
		return nil, nil
	}
	a.Err = errors.New("late")
	return json.Marshal(a) // want `loses Retry.Err`
}

type Step struct{ Err error }

func testsAnother(other Step) ([]byte, error) {
	if other.Err != nil {
		return nil, nil
	}
	return json.Marshal(results.Wrap(Step{Err: errors.New("own")})) // want `loses .*Err`
}

func bad(a *Attempt) bool { return a == nil || a.Err != nil }

func (a *Attempt) check() error { return a.Err }

func bySwitch(s Store) ([]byte, error) {
	switch a := s.Last(); {
	case bad(a):
		return nil, nil
	default:
		return json.Marshal(a)
	}
}

func byItsError(s Store) ([]byte, error) {
	a := s.Last()
	if err := a.check(); err != nil {
		return nil, err
	}
	return json.Marshal(a)
}

func bySearch(list []*Attempt) ([]byte, error) {
	if slices.ContainsFunc(list, bad) {
		return nil, nil
	}
	return json.Marshal(list)
}

func importedPredicate(n int) ([]byte, error) {
	r := results.Work(n)
	if r.Failed() {
		return nil, nil
	}
	return json.Marshal(r)
}

func importedWithoutTest(n int) ([]byte, error) { return json.Marshal(results.Work(n)) } // want `loses results.Result.Err`

type Verdict struct{ Problems []error }

func plainErrors(name string) ([]byte, error) { return json.Marshal(Verdict{checks.Check(name)}) }
