// A trial with an error ends the program, so only good ones are kept and written.
//
// Verdict: fine
package exitsonerror

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"

	"cases/out"
)

type trial struct {
	Input int
	Sum   *int
	Err   error `json:"err,omitempty"`
}

func (t *trial) run() {
	_, t.Err = strconv.ParseUint(strconv.Itoa(t.Input), 10, 32)
}

func quit(why any) {
	if why == nil {
		os.Exit(0)
	}
	fmt.Fprintln(os.Stderr, why)
	os.Exit(1)
}

type suite struct{ buckets [2][]*trial }

func (s *suite) keep(t *trial) {
	t.Sum = new(int)
	*t.Sum = t.Input
	if n := t.Input % 2; len(s.buckets[n]) < 10 {
		s.buckets[n] = append(s.buckets[n], t)
	} else {
		s.buckets[n][t.Input%10] = t
	}
}

func (s *suite) widen(t *trial) *trial {
	if t.Input > 5000 {
		return nil
	}
	return &trial{Input: t.Input * 2}
}

func (s *suite) write() ([]byte, error) { return json.Marshal(&s.buckets) }

// next repeats a kept trial, or makes a new one.
func (s *suite) next(n int) *trial {
	if kept := s.buckets[n%2]; len(kept) > 3 {
		return &trial{Input: kept[0].Input}
	}
	return &trial{Input: n}
}

func Run() (bool, error) {
	s := &suite{}
	var b []byte
	var err error
	for _, n := range []int{4711, 7} {
		t := s.next(n)
		t.run()
		if t.Err != nil {
			quit("a trial failed")
		}
		for t.Input < 10 {
			wider := s.widen(t)
			if wider == nil {
				break
			}
			wider.run()
			if wider.Err == nil && wider.Input < t.Input {
				wider.Err = errors.New("overflow")
			}
			if wider.Err != nil {
				quit("a wider trial failed")
			}
			t = wider
		}
		s.keep(t)
		b, err = s.write()
	}
	return out.Has(b, "4711"), err
}
