package spooler

import (
	"encoding/json"
	"io"

	"cases/layered/twoqueues/queue"
)

func To(w io.Writer) func(queue.Job) error {
	return func(job queue.Job) error { return json.NewEncoder(w).Encode(job) }
}
