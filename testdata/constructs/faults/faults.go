// Package faults has errors that carry details, and code that finds them again.
package faults

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"constructs/faults/rich"
	"constructs/kinds"
)

type Problem struct {
	Code    int
	Details map[string]any
	hidden  []any
}

func (p *Problem) Error() string { return "problem" }

type Violation struct {
	Field string
	Value any
}

func (Violation) Error() string { return "violation" }

type detailed struct{ details map[string]any }

func (*detailed) Error() string                   { return "detailed" }
func (d *detailed) Details() map[string]any       { return d.details }
func (d *detailed) Both() (map[string]any, error) { return d.details, nil }

type Codes []any

func (Codes) Error() string    { return "codes" }
func (c Codes) Details() []any { return c }

func Fail(n int) error {
	switch n {
	case 1:
		return &Problem{Details: map[string]any{"job": kinds.Job{}}, hidden: []any{1}} // reported
	case 2:
		return Violation{Value: kinds.Job{}} // reported
	case 3:
		return &detailed{map[string]any{"job": kinds.Job{}}} // reported
	case 4:
		return struct{ error }{io.EOF}
	}
	return Codes{1}
}

func FailInLoop(all []error) {
	for i := range all {
		all[i] = &Problem{}
	}
}

func Write(err error, v any) {
	var problem *Problem
	if errors.As(err, &problem) {
		json.Marshal(problem)
	}
	if violation, ok := err.(Violation); ok {
		json.Marshal(violation)
	}
	if d, ok := err.(interface{ Details() map[string]any }); ok {
		json.Marshal(d.Details())
	}
}

func WriteAny(v any, given *Problem, open *os.File) {
	if problem, ok := v.(*Problem); ok {
		json.Marshal(problem.Details)
	}
	if d, ok := v.(interface{ Details() map[string]any }); ok {
		json.Marshal(d.Details())
	}
	json.Marshal(given)
	if _, err := open.Stat(); err != nil {
		if path, ok := err.(*os.PathError); ok {
			json.Marshal(path.Path)
		}
	}
}

func WriteKnown() {
	var err error = &Problem{Code: 1}
	json.Marshal(err.(*Problem).Details)
	err = &detailed{}
	json.Marshal(err.(interface{ Details() map[string]any }).Details())
}

type reply struct {
	Text string
	Err  error
}

func Rich(open func() error, name string) {
	json.Marshal(reply{Err: rich.Open(name)})
	json.Marshal(reply{Err: wrap(rich.Open(name))}) // reported
	json.Marshal([]any{rich.Size(name), rich.Cause(rich.Open(name))})
	json.Marshal(reply{Err: os.Remove(name)}) // reported
	json.Marshal(reply{Err: open()})          // reported
}

type wrapper interface{ Wrap(err error, n int) error }

func Wrapped(w wrapper, name string) {
	json.Marshal(reply{Err: w.Wrap(rich.Open(name), 1)})
	json.Marshal(reply{Err: w.Wrap(io.EOF, 1)}) // reported
}

func wrap(err error) error { return fmt.Errorf("while opening: %w", err) }

func WithText(err error) {
	json.Marshal(reply{Text: err.Error(), Err: err})
	json.Marshal(reply{Text: "failed: " + err.Error(), Err: err})
	json.Marshal(reply{Text: "failed", Err: err}) // reported
}

func WithTextAndJob(err error) {
	json.Marshal([]any{err.Error(), kinds.Job{}}) // reported
}

type fields struct{ Code int }

func Picked(err error) (f fields) {
	data, _ := json.Marshal(err)
	json.Unmarshal(data, &f)
	return f
}

func PickedAndKept(err error) (f fields, data []byte) {
	data, _ = json.Marshal(err) // reported
	json.Unmarshal(data, &f)
	return f, data
}

func Returned(err error) []byte {
	data, _ := json.Marshal(err) // reported
	return data
}

func Handed(err error, use func([]byte)) {
	data, _ := json.Marshal(err) // reported
	use(data)
}

func encodeAll(data []byte, v any) { json.Marshal(v) }

func EncodedAgain(err error) {
	data, _ := json.Marshal(err) // reported
	encodeAll(data, 1)
}

func Streamed(err error, e *json.Encoder) {
	encode := e.Encode
	encode(err) // reported
}

func sizeOf(v any) ([]byte, int, error) {
	data, err := json.Marshal(v)
	return data, len(data), err
}

func textOf(v any) (string, int, error) {
	data, err := json.Marshal(v)
	os.Stdout.Write(data)
	return "", len(data), err
}

func lengthOf(v any) int {
	data, _ := json.Marshal(v)
	return len(data)
}

func Probes() bool {
	if _, _, err := sizeOf(kinds.Job{}); err != nil {
		return false
	}
	if _, _, err := textOf(kinds.Job{}); err != nil { // reported
		return false
	}
	return lengthOf(kinds.Job{}) != 0 // reported
}

func Retried(w *json.Encoder) {
	var v any = kinds.Job{}
	if err := w.Encode(v); err != nil { // reported
		w.Encode(v) // reported
	}
}

func OrPrinted(w io.Writer) {
	var v any = kinds.Outcome{Err: io.EOF}
	if json.NewEncoder(w).Encode(v) != nil { // reported
		fmt.Fprint(w, v)
	}
}

func OrPrintedIfSet(w io.Writer, c kinds.Config) {
	if json.NewEncoder(w).Encode(c) != nil {
		fmt.Fprint(w, c)
	}
}

type Plainly struct{ Code int }

func (Plainly) Error() string { return "plainly" }

func plainly() error    { return Plainly{} }
func Problems() []error { return []error{plainly()} }
func Indirectly() error { return plainly() }
func Sizes() []int      { return []int{Plainly{}.Code} }
