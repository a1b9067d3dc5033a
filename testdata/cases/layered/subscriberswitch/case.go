// The subscriber takes the event that holds a channel in a type switch, and encodes only the others.
//
// Verdict: fine
package subscriberswitch

import (
	"bytes"

	"cases/layered/subscriberswitch/accounts"
	"cases/layered/subscriberswitch/bus"
	"cases/layered/subscriberswitch/journal"
	"cases/out"
)

func Run() (bool, error) {
	var file bytes.Buffer
	events := bus.New()
	events.Subscribe(journal.New(&file))

	err := accounts.NewService(events).Close("acct3")
	return out.Has(file.Bytes(), "acct3"), err
}
