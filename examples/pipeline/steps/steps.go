// Package steps is a small pipeline runner that stores each step's output, so that a run can be resumed.
package steps

import (
	"encoding/gob"
	"fmt"
	"io"
)

// A Run writes the outputs of its steps to a journal.
type Run struct {
	journal *gob.Encoder
}

// NewRun returns a run in which no step has finished.
func NewRun(journal io.Writer) *Run { return &Run{gob.NewEncoder(journal)} }

// Do runs a step, records its output and hands it on.
func Do[Output any](run *Run, name string, step func() Output) (Output, error) {
	output := step()
	if err := run.journal.Encode(output); err != nil {
		return output, fmt.Errorf("step %s: %w", name, err)
	}
	return output, nil
}
