// Package outbox stores values in one method and encodes them in another.
package outbox

import (
	"io"

	"example.com/shop/wire"
)

type Outbox struct{ pending []any }

func (o *Outbox) Add(v any) { o.pending = append(o.pending, v) }

func (o *Outbox) Flush(w io.Writer) error { return wire.Write(w, o.pending) }
