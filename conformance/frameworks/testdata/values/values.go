// Package values holds the types that the fixtures share.
package values

import (
	"sync"
)

// Job is what the encoders reject.
type Job struct{ Done []chan int }

// NewJob returns a job that has something to reject.
func NewJob() Job { return Job{Done: []chan int{make(chan int)}} }

// Plain is what every encoder accepts.
type Plain struct{ Name string }

// Failure holds an error, whose text JSON drops.
type Failure struct{ Err error }

// Locked is what gob rejects.
type Locked struct {
	Name string
	Mu   sync.Mutex
}
