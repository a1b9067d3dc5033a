// Package wire is internal, so as a dependency it tells less.
package wire

import (
	"encoding/json"
	"net"

	"constructs/api"
)

type Conn struct {
	last  any
	Shape api.Shape
	Peer  net.Conn
}

var (
	Sample any = api.Live{}
	kept   []api.Hidden
)

func New() *Conn           { return &Conn{Shape: api.Live{}} }
func Default() any         { return api.Live{} }
func Keep(v any)           { kept = append(kept, api.Hide(v)) }
func (c *Conn) Send(v any) { json.Marshal(v) }
func (c *Conn) SendLast()  { json.Marshal(c.last) }
