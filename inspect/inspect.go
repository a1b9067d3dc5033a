package inspect

import (
	"errors"
	"reflect"
)

// The bounds that the package's comment states.
const (
	maxTrials     = 100_000
	maxDepth      = 2_000
	maxCycleDepth = 200_000
)

// ErrCycle is wrapped by the error of a [Part] that refers back to a value around it.
var ErrCycle = errors.New("encountered a cycle")

// Marshal returns marshal(v), and on success does nothing else.
//
// If marshal fails or panics, the error wraps the encoder's own. Its text has a line for each of the
// smallest parts of v that fail: ten at most, then how many more there are.
//
// An encoder that overflows the stack on a cycle does so here too. [Find] is safe with those.
func Marshal(v any, marshal func(any) ([]byte, error)) ([]byte, error) {
	data, cause := call(marshal, v)
	if cause == nil {
		return data, nil
	}
	s := newSearch(v, marshal)
	s.explain(s.cutCycles(), cause)
	return nil, &failure{cause, s.result()}
}

// Find returns the smallest parts of v that marshal fails on. There are none if v can be encoded.
//
// It finds cycles before it lets marshal see v, so it is safe with an encoder that would overflow the
// stack. Only a cycle that a marshaler follows is hidden from it, since it does not look into what a marshaler writes.
func Find(v any, marshal func(any) ([]byte, error)) Result {
	s := newSearch(v, marshal)
	root := s.cutCycles()
	if cause := s.judge.try(root.whole()).err; cause != nil {
		s.explain(root, cause)
	}
	return s.result()
}

// A Result lists the parts of a value that an encoder fails on.
type Result struct {
	// Parts has the cycles first. Within both groups, fields are in the order of their declaration,
	// elements in that of their indexes, and entries in that of their keys.
	Parts []Part
	// Incomplete says that the search met a bound, or a cycle that it could not cut: there may be more parts, or smaller ones.
	Incomplete bool
}

// A Part is a piece of a value that fails, and in which no smaller piece is to blame.
type Part struct {
	// Path leads to it from the value's type: Report.Rows[1].Cells["ratio"].
	// Long keys are shortened, and the middle of a path of over 50 steps is left out.
	Path string
	// Type is its type or, for an interface that is not nil, that of the content.
	Type reflect.Type
	// Err is what the encoder says of this part alone, or wraps [ErrCycle].
	Err error

	steps    []string // the pieces of Path
	typeName string
	key      string // which key fails, if Path ends in {key}
}

// A failure is the error of Marshal.
type failure struct {
	cause  error
	result Result
}

func (f *failure) Error() string { return f.result.lines() }
func (f *failure) Unwrap() error { return f.cause }
