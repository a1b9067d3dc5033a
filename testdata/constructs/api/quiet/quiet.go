// Package quiet names no encoder.
package quiet

import (
	"sync"

	"constructs/kinds"
)

type Sink interface{ Write(v any) error }

type Relay struct {
	sink Sink
	meta any
}

type Option func(*Relay)

type Applier interface{ apply(*Relay) }

type meta struct{ v any }

func (m meta) apply(r *Relay) { r.meta = m.v }

type Rows = kinds.Envelope

var Default = &Relay{}

func New(s Sink) *Relay         { return &Relay{sink: s} }
func (r *Relay) Sink() Sink     { return r.sink }
func Reset() Option             { return func(r *Relay) { r.meta = nil } }
func Wrap(v any) kinds.Envelope { return kinds.Envelope{Body: v} }
func Pool(v any) *sync.Pool     { return nil }
func Plain(v any) kinds.Plain   { return kinds.Plain{} }

func Record(v any) *kinds.Recorder { return kinds.NewRecorder(v) }
func Listed(v any) kinds.List      { return kinds.List{v} }
