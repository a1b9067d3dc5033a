package inspect

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
)

// A judge tries values on the encoder, within the bound on trials.
type judge struct {
	marshal func(any) ([]byte, error)
	trials  int
	// spent says that a trial was refused. All pass from then on, so that nothing more is blamed.
	spent bool
	// top makes a value of a twin type acceptable as the root. It is nil if the encoder takes none.
	top                   func(candidate) candidate
	topKnown              bool
	telling, tellingKnown bool
}

// A candidate is a value to try.
type candidate struct {
	value reflect.Value
	// aliases lists the twin types in it, inner ones first.
	aliases []alias
}

// An alias pairs a twin type with the type that it stands for.
type alias struct{ twin, real reflect.Type }

// An outcome is what the encoder made of a candidate.
type outcome struct {
	output []byte
	err    error
}

// call turns a panic of the encoder into an error.
func call(marshal func(any) ([]byte, error), v any) (output []byte, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case error:
			err = fmt.Errorf("panic: %w", cause)
		default:
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return marshal(v)
}

func (j *judge) try(c candidate) outcome {
	if j.trials >= maxTrials {
		j.spent = true
		return outcome{}
	}
	j.trials++
	var v any
	if c.value.IsValid() {
		v = c.value.Interface()
	}
	output, err := call(j.marshal, v)
	if err != nil && len(c.aliases) > 0 {
		err = &twinError{err, c.aliases}
	}
	return outcome{output, err}
}

func (j *judge) fails(c candidate) bool { return j.try(c).err != nil }

// outputs returns what the encoder writes for two candidates, and whether it accepts both.
func (j *judge) outputs(a, b candidate) (first, second []byte, ok bool) {
	one := j.try(a)
	if one.err != nil {
		return nil, nil, false
	}
	first = bytes.Clone(one.output) // the encoder may use its buffer again
	other := j.try(b)
	return first, other.output, other.err == nil
}

// A holder gives a name to a value whose type has none, for encoders that want one at the root, as XML does.
type holder struct{ Value any }

// canMove reports whether parts can be tried out of their place, by moved.
func (j *judge) canMove() bool {
	if j.topKnown {
		return j.top != nil
	}
	j.topKnown = true
	asItIs := func(c candidate) candidate { return c }
	inHolder := func(c candidate) candidate { return candidate{reflect.ValueOf(holder{c.value.Interface()}), c.aliases} }
	for _, top := range []func(candidate) candidate{asItIs, inHolder} {
		if !j.fails(top(wrap(plain(reflect.ValueOf(harmless)), false))) {
			j.top = top
			break
		}
	}
	return j.top != nil
}

// hasTellingOutput reports whether parts can be moved, and their outputs are equal just if they are.
func (j *judge) hasTellingOutput() bool {
	if j.tellingKnown || !j.canMove() {
		return j.telling
	}
	j.tellingKnown = true
	sample := func(value int32) candidate { return j.moved(plain(reflect.ValueOf(value)), false) }
	one, again, ok := j.outputs(sample(harmless), sample(harmless))
	if ok && bytes.Equal(one, again) {
		one, other, ok := j.outputs(sample(harmless), sample(harmless+1))
		j.telling = ok && !bytes.Equal(one, other)
	}
	return j.telling
}

// moved returns a root that holds c as a plain field. It may be called only if canMove.
func (j *judge) moved(c candidate, addressable bool) candidate { return j.top(wrap(c, addressable)) }

func plain(v reflect.Value) candidate { return candidate{value: v} }

// A twinError is an encoder's error with the names of the user's types in place of their twins'.
type twinError struct {
	cause   error
	aliases []alias
}

func (e *twinError) Unwrap() error { return e.cause }

func (e *twinError) Error() string {
	text := e.cause.Error()
	for i := len(e.aliases) - 1; i >= 0; i-- {
		text = strings.ReplaceAll(text, e.aliases[i].twin.String(), e.aliases[i].real.String())
	}
	return text
}
