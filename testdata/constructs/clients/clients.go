// Package clients has constructors that, in a dependency, are followed only if what they return encodes something.
package clients

import (
	"encoding/json"
	"io"
	"log/slog"
	"os"

	"constructs/kinds"
)

type Private struct{ last any }

func NewPrivate() *Private { return &Private{} }
func (p *Private) flush()  { json.Marshal(p.last) }

type Flusher interface{ Flush() }

type buffer struct{ last any }

func NewFlusher() Flusher { return &buffer{} }
func (b *buffer) Flush()  { json.Marshal(b.last) }

type Putter interface{ Put() }

type putter struct{}

func NewPutter() Putter      { return putter{} }
func (putter) Put()          {}
func Put(name string, v any) { json.Marshal(v) }

type Closer interface{ Close() error }

type Typed interface{ Send(kinds.Envelope) }

type Sender struct{ enabled bool }

type SenderOption func(*Sender)

type Others struct{ n int }

type OthersOption func(*Others)

func NewTyped() Typed        { return &Sender{} }
func (*Others) Typed() Typed { return &Sender{} }
func NewCloser() io.Closer   { return os.Stdout }
func Enabled() SenderOption  { return func(s *Sender) { s.enabled = true } }
func Counted() OthersOption  { return func(o *Others) { o.n = 1 } }
func (*Others) Close(v any)  { json.Marshal(v) }
func (s *Sender) Send(e kinds.Envelope) {
	if s.enabled {
		json.Marshal(e.Body)
	}
}

type Switch struct{ on bool }

func NewSwitch() *Switch { return &Switch{} }

func SendIf(v any, s *Switch) {
	if s.on {
		json.Marshal(v)
	}
}

type Logging struct{ on bool }

func NewLogging() *Logging { return &Logging{} }

func (l *Logging) Log(v any) {
	if l.on {
		slog.Info("value", "value", v)
	}
}

type Guarded struct{ n int }

func NewGuarded() *Guarded { return &Guarded{} }

func (g *Guarded) Send(v any, really bool) {
	if g != nil && really {
		json.Marshal(v)
	}
}

func FlushUnnamed(s *struct{ last any }) { json.Marshal(s.last) }
func FlushOthers(r *kinds.Recorder)      { json.Marshal(r.Kept()) }
func NewRecorder() *kinds.Recorder       { return nil }

type Loose struct{ Extra any }

type LooseOption func(*Loose)

type Keeper struct{ write func(any) error }

type keeperOption interface{ set(*Keeper) }

type quietly struct{}

func (quietly) set(k *Keeper)      { k.write = nil }
func (quietly) Reset(l *Loose)     { l.Extra = nil }
func (quietly) other(n int)        {}
func Cleared() LooseOption         { return func(l *Loose) { l.Extra = nil } }
func Named(v any) OthersOption     { return func(o *Others) { o.n = 2 } }
func NewLogger() *slog.Logger      { return slog.New(slog.NewTextHandler(os.Stderr, nil)) }
func Portable(c kinds.Config) bool { return c.Hooks == nil }
func Even(n int) bool              { return n%2 == 0 }

type Resetter interface {
	Reset(*Loose)
	other(int)
}
