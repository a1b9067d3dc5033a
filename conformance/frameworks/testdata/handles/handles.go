// Package handles calls ugorji's codec and HashiCorp's fork where the handle for JSON is in view.
package handles

import (
	"bytes"
	"cmp"

	hashicorp "github.com/hashicorp/go-msgpack/v2/codec"
	ugorji "github.com/ugorji/go/codec"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
)

type (
	// text is written by its methods under the handle for JSON alone.
	text   struct{ Out chan<- int }
	outbox struct{ Out chan<- int }
)

func (text) MarshalText() ([]byte, error) { return []byte(trial.Secret), nil }

func (*text) UnmarshalText([]byte) error { return nil }

// A bag has all its fields from a method.
type bag struct{ fields map[string]any }

func (*bag) CodecMissingField([]byte, any) bool { return false }

func (b *bag) CodecMissingFields() map[string]any { return b.fields }

func encoded(encode func(*bytes.Buffer) error) error {
	var out bytes.Buffer
	err := encode(&out)
	return cmp.Or(err, trial.Kept(out.String()))
}

// Run encodes as JSON.
func Run(t trial.Trial) {
	t.Got(encoded(func(out *bytes.Buffer) error {
		return ugorji.NewEncoder(out, new(ugorji.JsonHandle)).Encode(text{make(chan int)})
	}))
	t.Got(encoded(func(out *bytes.Buffer) error {
		return ugorji.NewEncoder(out, new(ugorji.JsonHandle)).Encode(outbox{make(chan int)})
	}))
	t.Got(encoded(func(out *bytes.Buffer) error {
		return hashicorp.NewEncoder(out, new(hashicorp.JsonHandle)).Encode(text{make(chan int)})
	}))
	t.Got(encoded(func(out *bytes.Buffer) error {
		return hashicorp.NewEncoder(out, new(hashicorp.JsonHandle)).Encode(outbox{make(chan int)})
	}))
	t.Got(encoded(func(out *bytes.Buffer) error {
		return ugorji.NewEncoder(out, new(ugorji.JsonHandle)).Encode(&bag{map[string]any{"k": trial.Secret}})
	}))
	t.Got(trial.Caught(func() {
		ugorji.NewEncoder(new(bytes.Buffer), new(ugorji.JsonHandle)).MustEncode(outbox{make(chan int)})
	}))
	t.Got(trial.Caught(func() {
		hashicorp.NewEncoder(new(bytes.Buffer), new(hashicorp.JsonHandle)).MustEncode(outbox{make(chan int)})
	}))
}
