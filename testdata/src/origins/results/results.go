package results

import "errors"

type Result struct {
	N   int
	Err error `json:",omitempty"`
}

func (r *Result) Failed() bool { return r.Err != nil }

func Work(n int) *Result {
	if n < 0 {
		return &Result{Err: errors.New("negative")}
	}
	return &Result{N: n}
}

func Wrap(v any) any { return v }
