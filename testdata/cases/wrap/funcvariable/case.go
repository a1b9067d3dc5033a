// A package variable that is never reassigned stands for the encoder.
//
// Verdict: fails
// Path: Job.Done
package funcvariable

import (
	"cases/wrap/funcvariable/codec"
)

type Job struct{ Done chan struct{} }

func Run() (bool, error) {
	b, err := codec.Marshal(Job{})
	return len(b) > 0, err
}
