package main

import (
	"io"

	"github.com/serialvet/serialvet/examples/worker/pool"
)

type job struct {
	Samples []int
	Apply   func(int) int
}

// scale leaves the work to another process.
func scale(samples []int, factor int) error {
	return pool.Send(io.Discard, job{samples, func(n int) int { return n * factor }})
}
