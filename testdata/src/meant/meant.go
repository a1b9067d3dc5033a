// Package meant has losses that nothing shows to be faults, each beside one that is.
package meant

import (
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"io"
	"log"
	"log/slog"
	"net"

	"meant/stubs"
)

// A func is no loss if nothing sets it, and code does without it.
type Options struct {
	Name   string
	Prompt func() string
}

func (o *Options) Password() string {
	if o.Prompt == nil {
		return ""
	}
	return o.Prompt()
}

type Task struct {
	Name string
	Run  func()
}

func (t *Task) Start(o *Options) {
	if o.Name != "" {
		t.Run()
	}
}

func Copy(enc *gob.Encoder, o *Options, t *Task) {
	enc.Encode(o)
	enc.Encode(t)   // want `loses Task.Run`
	json.Marshal(o) // want `fails on Options.Prompt`
}

// A context counts if it is set on the way to the call. A connection always does.
type Request struct {
	ID  int
	Ctx context.Context
}

type Peer struct {
	ID   int
	Conn net.Conn
}

var requests = make(chan *Request)

func Queue(ctx context.Context, r *Request) { r.Ctx = ctx }

func Trace(p *Peer) {
	json.Marshal(<-requests)
	json.Marshal(p) // want `loses Peer.Conn`
}

type Call struct {
	ID  int
	Ctx context.Context
}

func TraceCall(ctx context.Context) {
	json.Marshal(Call{Ctx: ctx}) // want `loses Call.Ctx`
}

// Targets that have no place for input.
type plugin struct {
	log  *log.Logger
	sink io.Writer
}

type tunable struct {
	log   *log.Logger
	level int
}

type bookkeeping struct{ unknownFields []byte }

func Configure(data []byte, p *plugin, t *tunable, b *bookkeeping, none *stubs.Empty, hidden *stubs.Hidden) {
	json.Unmarshal(data, p)
	json.Unmarshal(data, t) // want `loses tunable`
	json.Unmarshal(data, b) // want `loses bookkeeping`
	json.Unmarshal(data, none)
	json.Unmarshal(data, hidden) // want `loses stubs.Hidden`
}

// Marshalers that are passed over.
func Reply(id stubs.ID) {
	json.Marshal(stubs.Result{})
	json.Marshal(Local{})
	json.Marshal(id)              // want `loses stubs.ID`
	json.Marshal(stubs.Secret{})  // want `loses stubs.Secret`
	json.Marshal(stubs.Watched{}) // want `fails on stubs.Watched.Done`
}

// An error with its text beside it.
type failure struct {
	Message string
	Value   any
	note    string
}

func send(f *failure) { json.Marshal(map[string]any{"message": f.Message, "value": f.Value}) }

func Refuse() {
	err, other := errors.New("a"), errors.New("b")
	send(&failure{Message: err.Error(), Value: err})
	send(&failure{Message: other.Error(), Value: err})    // want `loses failure.Value`
	send(&failure{note: err.Error(), Value: err})         // want `loses failure.Value`
	json.Marshal(skipping{Text: err.Error(), Value: err}) // want `loses skipping.Value`
}

type skipping struct {
	Text  string `json:"-"`
	Value any
}

// A callee that only calls an interface's methods does not encode what it holds.
type Settings struct {
	Path   string `json:"path"`
	Reload func()
}

func (Settings) LogPath() string { return "" }

func Start(s Settings) { stubs.InitLogs(s) }

// An error is logged by itself too.
type Event struct {
	ID  int
	Err error
}

func Drop(w io.Writer) {
	logger := slog.New(slog.NewJSONHandler(w, nil))
	ev, other := Event{Err: errors.New("a")}, Event{Err: errors.New("b")}
	logger.Warn("dropped", "event", ev, "error", ev.Err)
	logger.Warn("dropped", "event", ev, "error", ev.Err.Error())
	logger.Warn("dropped", "event", ev, "error", other.Err) // want `loses Event.Err`
}

// What an interface returns has an error only if an implementation of that method sets one.
type Receipt struct {
	ID  int
	Err error
}

type Exchange interface {
	Submit() *Receipt
	SubmitAll() []Receipt
	Cancel() stubs.Status
	Status() stubs.Status
	Ping() error
}

type exchange struct{}

func (exchange) SubmitAll() []Receipt { return []Receipt{{Err: errors.New("no funds")}} }

func Submit(e Exchange)    { json.Marshal(e.Submit()) }
func SubmitAll(e Exchange) { json.Marshal(e.SubmitAll()) } // want `loses \[\]Receipt\[\].Err`
func Status(e Exchange)    { json.Marshal(e.Status()) }
func Cancel(e Exchange)    { json.Marshal(e.Cancel()) } // want `loses stubs.Status.Err`

var receipts = make(chan *Receipt)

func Next(e Exchange) {
	e.Submit()
	json.Marshal(<-receipts) // want `loses Receipt.Err`
}

func Last(e Exchange, last func() *Receipt) {
	e.Ping()
	e.Status()
	json.Marshal(last()) // want `loses Receipt.Err`
}

// A copy of a map has each entry under its old key.
func copied(params map[string]any) map[string]any {
	all := map[string]any{}
	for key, v := range params {
		all[key] = v
	}
	return all
}

func config(params map[string]any) { json.Marshal(copied(params)["config"]) }

func last(list []any) {
	all := map[string]any{}
	for i, v := range list {
		all[string(rune('a'+i))] = v
	}
	json.Marshal(all["a"])
}

func Run(done chan int) {
	config(map[string]any{"config": 1, "done": done})
	config(map[string]any{"config": done}) // want `fails on map\[string\]any\["config"\]`
	last([]any{done})                      // want `fails on`
}
