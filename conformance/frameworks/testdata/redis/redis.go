// Package redis calls four major versions of go-redis.
package redis

import (
	"github.com/alicebob/miniredis/v2"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	status    string
	hash      map[string]string
	binary    struct{ Done chan int }
	onPointer struct{ Name string }
	tagged    struct {
		Name string   `redis:"name"`
		Tags []string `redis:"tags,omitempty"`
		Done chan int
	}
	nested struct {
		Owner values.Plain `redis:"owner"`
	}
)

func (binary) MarshalBinary() ([]byte, error) { return nil, nil }

func (*onPointer) MarshalBinary() ([]byte, error) { return nil, nil }

const script = "return 1"

// Run calls each sink.
func Run(t trial.Trial) {
	server := trial.Must(miniredis.Run())
	defer server.Close()
	runV6(t, server.Addr())
	runV7(t, server.Addr())
	runV8(t, server.Addr())
	runV9(t, server.Addr())
}
