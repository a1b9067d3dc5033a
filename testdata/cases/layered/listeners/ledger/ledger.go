package ledger

import (
	"errors"

	"cases/layered/listeners/events"
)

type Settled struct{ Transfer string }

func (Settled) Name() string { return "transfer.settled" }

type Rejected struct {
	Transfer string
	Reason   error
}

func (Rejected) Name() string { return "transfer.rejected" }

type Transfer struct {
	ID      string
	pending []events.Event
}

func (t *Transfer) Settle(cents int) {
	if cents <= 0 {
		t.pending = append(t.pending, Rejected{t.ID, errors.New("the amount must be positive")})
		return
	}
	t.pending = append(t.pending, Settled{t.ID})
}

func (t *Transfer) PullEvents() []events.Event {
	pending := t.pending
	t.pending = nil
	return pending
}
