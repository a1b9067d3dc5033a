// Package details encodes what some errors say of themselves, and only prints the others.
package details

import (
	"encoding/json"
	"errors"
)

type Job struct{ Done chan int }

type Task struct{ Run func() }

type shown struct{ facts map[string]any }

func (*shown) Error() string           { return "shown" }
func (*shown) Status() int             { return 400 }
func (e *shown) Facts() map[string]any { return e.facts }

type hidden struct{ facts map[string]any }

func (*hidden) Error() string           { return "hidden" }
func (e *hidden) Facts() map[string]any { return e.facts }

func Reject() error {
	return &shown{map[string]any{"task": Task{}}} // want `fails on .*Run`
}

func Crash() error {
	return &hidden{map[string]any{"job": Job{}}}
}

func Respond(err error) {
	var public interface {
		Status() int
		Facts() map[string]any
	}
	if errors.As(err, &public) {
		json.Marshal(public.Facts())
	}
}
