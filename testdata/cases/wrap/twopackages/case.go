// Two packages lie between the caller and the encoder, and the caller imports only one.
//
// Verdict: fails
// Path: Job.Done
package twopackages

import (
	"cases/wrap/twopackages/cache"
)

type Job struct {
	ID   string
	Done chan struct{}
}

func Run() (bool, error) { return true, new(cache.Cache).Put("job", &Job{ID: "ada"}) }
