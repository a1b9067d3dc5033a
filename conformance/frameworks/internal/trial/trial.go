// Package trial records what real libraries do with the values that a fixture gives them.
package trial

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
)

// Secret is the data that fixtures look for in an output.
const Secret = "ada"

// ErrLost is the outcome of a call that succeeds and drops data.
var ErrLost = errors.New("the data is not in the output")

// A Line is a place in a fixture.
type Line struct {
	File   string
	Number int
}

// A Trial holds the outcome of each line that calls Got.
type Trial map[Line]error

// Got records an outcome for the calling line.
func (t Trial) Got(err error) {
	_, file, line, _ := runtime.Caller(1)
	t[Line{file, line}] = err
}

// Caught returns the error or panic of a call.
func Caught(call func()) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	call()
	return nil
}

// Kept returns ErrLost unless the output holds the secret.
func Kept(output string) error {
	if !strings.Contains(output, Secret) {
		return ErrLost
	}
	return nil
}

// Second returns the error of a call with two results.
func Second[T any](_ T, err error) error { return err }

// Must returns the result of a step that sets a fixture up.
func Must[T any](v T, err error) T {
	Check(err)
	return v
}

// Check panics on an error.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}
