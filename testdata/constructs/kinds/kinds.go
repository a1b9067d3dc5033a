// Package kinds has the types that the other packages send.
package kinds

import "os"

// Job cannot be encoded as JSON.
type Job struct {
	Name string
	Done chan int
}

// Plain can.
type Plain struct{ Name string }

// Config can, unless it has Hooks.
type Config struct {
	Name  string
	Hooks *Hooks
}

type Hooks struct{ OnStop func() }

// Envelope can if its Body can.
type Envelope struct {
	Kind string
	Body any
}

// Outcome loses its error.
type Outcome struct {
	Name string
	Err  error
}

func Busy() bool { return len(os.Args) > 1 }

// A Recorder keeps a value out of sight, as a mock does.
type Recorder struct{ kept any }

func NewRecorder(v any) *Recorder { return &Recorder{v} }

type List []any

func (r *Recorder) Kept() any { return r.kept }

type Tree []Envelope
