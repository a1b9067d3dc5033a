// Package transport has interfaces with one implementation each.
package transport

import (
	"io"

	"example.com/shop/wire"
)

type Dialer interface{ Dial() error }

type tcp struct{ OnClose func() }

func (*tcp) Dial() error { return nil }

type Target struct{ Via Dialer }

func NewTarget() *Target { return &Target{Via: &tcp{}} }

type Publisher interface{ Publish(v any) error }

type stream struct{ out io.Writer }

func (s stream) Publish(v any) error { return wire.Write(s.out, v) }

func NewPublisher(out io.Writer) Publisher { return stream{out} }
