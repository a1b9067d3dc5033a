// A functional option sets the retry policy, which holds a func. The request is then encoded whole.
//
// Verdict: fails
// Path: Request.Retry.Wait
package setbyoption

import (
	"time"

	"cases/evidence/setbyoption/queue"
	"cases/out"
)

func Run() (bool, error) {
	wait := func(try int) time.Duration { return time.Duration(try) * time.Second }
	b, err := queue.Submit("ada", queue.WithPriority(2), queue.WithRetry(3, wait))
	return out.Has(b, "ada"), err
}
