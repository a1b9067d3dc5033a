package main

import (
	"io"

	"github.com/serialvet/serialvet/examples/worker/pool"
)

type job struct {
	Samples   []int
	Operation string
	Operand   int
}

// scale leaves the work to another process.
func scale(samples []int, factor int) error {
	return pool.Send(io.Discard, job{samples, "multiply", factor})
}
