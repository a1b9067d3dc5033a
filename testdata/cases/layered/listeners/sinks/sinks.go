package sinks

import (
	"encoding/json"
	"io"

	"cases/layered/listeners/events"
)

type Tally map[string]int

func (t Tally) On(e events.Event) error {
	t[e.Name()]++
	return nil
}

type Webhook struct{ Body io.Writer }

func (h *Webhook) On(e events.Event) error {
	return json.NewEncoder(h.Body).Encode(map[string]any{"type": e.Name(), "data": e})
}
