// Package stores has the ways in which a value gets into a slot: through closures, guards, copies, keys and callees.
package stores

import (
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"constructs/kinds"
)

type Sink interface{ Write(v any) error }

type Sizer interface{ Size() int }

type Shelf struct {
	items  map[string]any
	nested map[string]map[string]any
	last   any
	list   []any
	load   func() any
	next   Sink
	rows   []kinds.Envelope
}

func (s *Shelf) Dump()                   { json.Marshal([]any{s.items, s.nested, s.last, s.list, s.load(), s.rows}) }
func (s *Shelf) Show(key string)         { json.Marshal(s.items[key]) }
func (s *Shelf) add(v any)               { s.list = append(s.list, v) }
func (s *Shelf) set(v any)               { s.last = v }
func (s *Shelf) Under(v any)             { s.nested[os.Args[0]]["v"] = v }
func (s *Shelf) Keyed(key string, v any) { s.nested[os.Args[0]][key] = v }
func (s *Shelf) Inner()                  { s.last = s.last.([]any)[0] }
func (s *Shelf) Self()                   { s.items["self"] = s.items }

func (s *Shelf) Twice(v any, flag bool) {
	for range 2 {
		if flag {
			s.add(v)
			s.set(v)
		}
		if kinds.Busy() {
			s.add(v)
			s.set(v)
		}
	}
}

func (s *Shelf) TwiceHere(v any, flag bool) {
	if flag {
		s.items[""] = v
		s.list = append(s.list, v)
	}
	if kinds.Busy() {
		s.list = append(s.list, v)
	}
}

func (s *Shelf) UseKeyed() { s.Keyed("job", kinds.Plain{}) }

func (s *Shelf) Captured(v any, n int, sink Sink, flag bool) {
	s.load = func() any { return v }
}

func (s *Shelf) CapturedSink(sink Sink) {
	s.load = func() any { return sink.Write(1) }
}

func (s *Shelf) CapturedOwn() {
	s.load = func() any { return s.next.Write(1) } // reported
}

func (s *Shelf) Either(sink Sink) { s.last = []any{sink, 1} }

func (s *Shelf) Guarded(pool *sync.Pool, secret func(any) bool) {
	var row any = s.rows[0]
	if !secret(row) {
		s.last = row
	}
}

func (s *Shelf) Wrapped(v any)  { s.set([]any{kinds.Envelope{Body: v}, kinds.Outcome{}}) }
func (s *Shelf) Checked(v any)  { s.list = append(s.list, []any{v, kinds.Config{}}) }
func (s *Shelf) Checked2(v any) { s.Checked([]any{v, kinds.Outcome{}}) }

type Options struct {
	Body any
	sink Sink
}

type Option func(*Options)

func (s *Shelf) Configured(options ...Option) {
	o := &Options{}
	for _, option := range options {
		option(o)
	}
	s.last = o.Body
	o.sink.Write(kinds.Plain{})
}

type Plugin struct{ Sink Sink }

func Copy(to, from *Plugin) { to.Sink = from.Sink }

func sizer() Sizer { return nil }

func (s *Shelf) Sized() { s.last = []Sizer{sizer()} }

func Local(flag bool) {
	a, b := new(Shelf), new(Shelf)
	a.add(kinds.Plain{})
	json.Marshal(b.list)
	func() { json.Marshal(new(Shelf).last) }()
	go a.Dump()
	a.add(kinds.Envelope{})
}

func grow(n int) *Shelf {
	s := new(Shelf)
	s.add(kinds.Plain{})
	if n > 0 {
		grow(n - 1).Dump()
	}
	return s
}

func Made() {
	made := func() *Shelf { return new(Shelf) }
	made().add(kinds.Plain{})
	go made().Dump()
}

type Problem struct {
	Details map[string]any
	Cause   any
	note    []any
}

func (p *Problem) Error() string { return fmt.Sprint(len(p.note)) }

func (p *Problem) Dump() { json.Marshal(p.note) }

func write(v any) { json.Marshal(v) }

func Write(err error, with func(any)) {
	if p, ok := err.(*Problem); ok {
		func(write func(any)) { write(p) }(write)
		p.Cause = kinds.Plain{}
		json.Marshal(p.Cause)
	}
}

type Encoder[T any] struct{}

func (Encoder[T]) Encode(v T) { json.Marshal(v) }

func Instances() {
	encodeName, encodeJob := Encoder[string].Encode, Encoder[kinds.Job].Encode
	encodeName(Encoder[string]{}, "")
	encodeJob(Encoder[kinds.Job]{}, kinds.Job{}) // reported
}

func zero[T any]() { json.Marshal(new(T)) }

type Pair struct{ First, Second any }

func ofKind(p Pair, wanted any) {
	if p.First == nil {
		json.Marshal(p.Second)
	}
}

func pair() Pair { return Pair{First: 1, Second: kinds.Job{}} }

type Muter struct{ muted bool }

func (m *Muter) write(v any) {
	if !m.muted {
		json.Marshal(v)
	}
}

func muter() *Muter { return &Muter{muted: true} }

func Guards(v any, touch func(*Muter)) {
	zero[kinds.Job]() // reported
	ofKind(pair(), nil)
	muter().write(v)
}

func Escaped(touch func(*Muter)) {
	m := new(Muter)
	mute(m)
	m.write(kinds.Plain{})
}

func mute(m *Muter) { m.muted = true }
