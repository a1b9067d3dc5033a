// A queue applies options to a job, none of which touches the payload. The jobs are written as JSON later.
//
// Verdict: fails
// Path: ...OnSent
package jobqueue

import (
	"bytes"

	"cases/layered/jobqueue/queue"
	"cases/layered/jobqueue/signup"
	"cases/out"
)

func Run() (bool, error) {
	jobs := queue.New(8)
	signup.New(jobs).Register("heron")
	jobs.Close()

	var spool bytes.Buffer
	err := jobs.Drain(&spool)
	return out.Has(spool.Bytes(), "heron"), err
}
