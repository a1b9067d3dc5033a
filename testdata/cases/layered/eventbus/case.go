// A service publishes on a bus, and the subscriber to that topic writes each payload as JSON.
//
// Verdict: fails
// Path: ...Cancel
package eventbus

import (
	"bytes"
	"context"

	"cases/layered/eventbus/bus"
	"cases/layered/eventbus/orders"
	"cases/layered/eventbus/outbox"
	"cases/out"
)

func Run() (bool, error) {
	var journal bytes.Buffer
	events := bus.New()
	events.Subscribe(orders.TopicPlaced, outbox.New(&journal).Record)

	err := orders.NewService(events).Place(context.Background(), "o17")
	return out.Has(journal.Bytes(), "o17"), err
}
