package outbox

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"cases/layered/eventbus/bus"
)

type Outbox struct{ w io.Writer }

func New(w io.Writer) *Outbox { return &Outbox{w: w} }

func (o *Outbox) Record(_ context.Context, e bus.Event) error {
	body, err := json.Marshal(e.Payload)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(o.w, "%s %s\n", e.Topic, body)
	return err
}
