// Package outputs has marshalers that an encoder passes over, and lost errors whose text is written anyway.
package outputs

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"constructs/faults/rich"
	"constructs/kinds"
)

type Usual struct{ N int }

func (u *Usual) MarshalJSON() ([]byte, error) {
	type plain Usual
	if u == nil {
		return []byte("null"), nil
	}
	data, err := json.Marshal(plain(*u))
	size := len(data)
	return data[:size], err
}

type Shadowed struct{ N int }

var other Shadowed

func (s *Shadowed) MarshalJSON() ([]byte, error) { return json.Marshal(struct{ N int }{other.N}) }

type Renamed struct{ N int }

func (r *Renamed) MarshalJSON() ([]byte, error) {
	type plain Renamed
	return json.Marshal(struct{ Inner plain }{plain(*r)})
}

type Bare struct{ N int }

func (b *Bare) MarshalJSON() (data []byte, err error) { return }

func (b *Bare) Copy() ([]byte, error) {
	type plain Bare
	if b == nil {
		return nil, nil
	}
	return json.Marshal(plain(*b))
}

func Skipped() {
	json.Marshal(Usual{})    // reported
	json.Marshal(Shadowed{}) // reported
	json.Marshal(Renamed{})  // reported
	json.Marshal(Bare{})     // reported
}

type Failure struct {
	Text string
	Err  error
	Conn net.Conn
	Done chan int `json:",omitempty"`
}

type hidden struct{ text string }

func (h *hidden) Error() string { return h.text }

type opaque struct{ n int }

func Beside(log *slog.Logger, err error, conn net.Conn) {
	json.Marshal([]any{err.Error(), err, &opaque{1}}) // reported
	json.Marshal([]any{rich.Open("a"), &hidden{"a"}}) // reported
	json.Marshal([]any{rich.Open("a"), conn})         // reported
	fmt.Println(errors.Unwrap(err))
}

type Store interface {
	Load() Entry
	Find() []Result
}

type Entry struct{ Err error }

type Result struct{ Err error }

type disk struct{}

func (disk) Load() Entry    { return failed() }
func (disk) Find() []Result { return []Result{{Err: nil}} }

func failed() Entry { return Entry{Err: io.EOF} }

func elsewhere() Result { return Result{Err: io.EOF} }

func Loaded(s Store) {
	json.Marshal(s.Load()) // reported
}

func Found(s Store) { json.Marshal(s.Find()) }

type Query struct {
	Err error
}

func (q *Query) Where(text string) *Query { q.Err = io.EOF; return q }

type Cursor struct{ Err error }

func (c *Cursor) Next() *Cursor    { c.Err = io.EOF; return c }
func (c *Cursor) Skip(n int) error { return c.Err }

type Watcher struct {
	Stop func() `json:"-"`
	Conn net.Conn
}

func (w *Watcher) With(conn net.Conn) *Watcher { w.Conn = conn; return w }

type Plugin struct {
	mu  sync.Mutex
	log io.Writer
}

type Unnamed struct{ names []string }

type Tally map[bool]int

func Settings(data []byte) (p *Plugin, u Unnamed, t Tally) {
	p = new(Plugin)
	json.Unmarshal(data, p)
	json.Unmarshal(data, &u) // reported
	json.Unmarshal(data, &t) // reported
	return p, u, t
}

type Transport struct {
	Name   string
	Client *http.Client
	File   *os.File
	Since  time.Time
}

func Resources(t Transport, c *kinds.Config) { json.Marshal(t) } // reported
