// Package natsgob gives a connection of NATS the encoder gob.
package natsgob

import (
	"context"

	"github.com/nats-io/nats.go"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Run publishes what only gob rejects. The connection encodes a value before it looks for a server.
func Run(t trial.Trial) {
	conn := trial.Must(nats.NewEncodedConn(new(nats.Conn), nats.GOB_ENCODER))
	t.Got(conn.Publish("s", &values.Locked{}))
	t.Got(conn.PublishRequest("s", "r", &values.Locked{}))
	t.Got(conn.Request("s", &values.Locked{}, nil, 0))
	t.Got(conn.RequestWithContext(context.Background(), "s", &values.Locked{}, nil))
}
