// Package mongo calls both versions of mongo-driver.
package mongo

import (
	"context"
	"net"
	"strings"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
)

// Run calls each sink.
func Run(t trial.Trial) {
	runV1(t)
	runV2(t)
}

// offline keeps the driver from any server. It encodes a command's documents before it looks for one.
type offline struct{}

func (offline) DialContext(context.Context, string, string) (net.Conn, error) {
	return nil, net.ErrClosed
}

// sent returns the error of a call, unless that got as far as looking for a server.
func sent[T any](_ T, err error) error {
	if err != nil && strings.Contains(err.Error(), "server selection") {
		return nil
	}
	return err
}

// A drawing can be stored, and cannot be read again.
type drawing struct {
	Shape shape `bson:"shape"`
}

type shape interface{ Corners() int }

type dot struct{ X, Y int }

func (dot) Corners() int { return 1 }

// A counter is filled through a method on its value.
type counter struct{ size *int }

func (c counter) UnmarshalBSON(document []byte) error {
	*c.size = len(document)
	return nil
}
