// An aggregate collects its events, and a dispatcher later hands them to listeners. One listener posts them as JSON.
//
// Verdict: loses
// Path: ...Reason
package listeners

import (
	"bytes"

	"cases/layered/listeners/events"
	"cases/layered/listeners/ledger"
	"cases/layered/listeners/sinks"
	"cases/out"
)

func Run() (bool, error) {
	var posted bytes.Buffer
	tally := sinks.Tally{}
	dispatcher := events.NewDispatcher(tally, &sinks.Webhook{Body: &posted})

	transfer := &ledger.Transfer{ID: "t5"}
	transfer.Settle(-20)
	err := dispatcher.Dispatch(transfer.PullEvents()...)
	return out.Has(posted.Bytes(), "t5", "must be positive"), err
}
