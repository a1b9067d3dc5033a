// Package wire is the only one that calls the JSON encoder.
package wire

import (
	"encoding/json"
	"io"
)

func Write(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }

// A Conn reaches importers of reply without their importing this package.
type Conn struct{ Out io.Writer }

func (c *Conn) Send(v any) error { return Write(c.Out, v) }
