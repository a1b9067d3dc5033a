// Package pool hands jobs to worker processes.
package pool

import (
	"encoding/json"
	"io"
)

type message struct {
	Kind string
	Job  any
}

// Send writes a job to a worker's standard input.
func Send(worker io.Writer, job any) error {
	return json.NewEncoder(worker).Encode(message{Kind: "job", Job: job})
}
