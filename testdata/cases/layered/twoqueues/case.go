// Two queues have one type. Jobs with a func go to the one whose worker runs them, and the other is written as JSON.
//
// Verdict: fine
package twoqueues

import (
	"bytes"
	"errors"

	"cases/layered/twoqueues/queue"
	"cases/layered/twoqueues/signup"
	"cases/layered/twoqueues/spooler"
	"cases/out"
)

func Run() (bool, error) {
	inline, remote := queue.New(), queue.New()
	service := signup.New(inline, remote)
	service.Register("heron")

	var spool bytes.Buffer
	err := errors.Join(inline.Work(signup.RunStep), remote.Work(spooler.To(&spool)))
	return service.Count == 1 && out.Has(spool.Bytes(), "heron"), err
}
