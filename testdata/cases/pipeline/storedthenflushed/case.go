// The value is stored now and encoded later, by another method.
//
// Verdict: fails
// Path: Job.Done
package storedthenflushed

import (
	"io"

	"cases/pipeline/storedthenflushed/state"
)

type Job struct{ Done chan struct{} }

func Run() (bool, error) {
	s := state.New()
	s.Set("job", Job{})
	return true, s.Flush(io.Discard)
}
