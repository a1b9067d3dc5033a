// Package api has one declaration of each kind that may be worth a fact. What its importers learn depends on whether it is a dependency.
package api

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"os"
	"sync"

	"constructs/kinds"
)

type Codec interface {
	Encode(v any) error
	Name() string
}

type jsonCodec struct{ w io.Writer }

func (c *jsonCodec) Encode(v any) error { return json.NewEncoder(c.w).Encode(v) }
func (*jsonCodec) Name() string         { return "json" }

type nullCodec struct{}

func (nullCodec) Encode(any) error { return nil }
func (nullCodec) Name() string     { return "null" }

type timed struct{ Codec Codec }

func (t timed) Encode(v any) error { return t.Codec.Encode(v) }
func (t timed) Name() string       { return "timed" }
func (t timed) note(v any)         {}

type Dropping struct{ next Codec }

func (Dropping) Encode(any) error { return nil }
func (Dropping) Name() string     { return "dropping" }

type Extended interface {
	Codec
	Reset()
}

type private interface{ Encode(v any) error }

type Reporter interface{ Report(v any) error }

type silent struct{}

func (silent) Report(any) error { return nil }

type Namer interface{ Name() string }

type EncodeFunc func(any) ([]byte, error)

func NewCodec(w io.Writer) Codec { return &jsonCodec{w} }
func Timed(c Codec) Codec        { return timed{c} }
func NewNamer() Namer            { return nullCodec{} }
func PickNamer(n Namer) Namer    { return n }
func NewWriter() io.Writer       { return os.Stdout }
func Marshaler() EncodeFunc      { return json.Marshal }

type Client struct {
	codec   Codec
	enabled bool
	retries int
	format  string
	Public  Codec
	pending []any
}

type Option func(*Client)

type Applier interface{ apply(*Client) }

type withCodec struct{ codec Codec }

func (w withCodec) apply(c *Client) { c.codec = w.codec }

type withRetries int

func (w withRetries) Apply(c *Client)      { c.retries = int(w) }
func (w withRetries) adjust(c *Client)     { c.retries = int(w) }
func (w withRetries) apply(p *kinds.Plain) { p.Name = "" }

type Settings struct{ Timeout int }

type SettingsOption func(*Settings)

func WithTimeout(n int) SettingsOption { return func(s *Settings) { s.Timeout = n } }
func WithCodec(c Codec) Option         { return func(client *Client) { client.codec = c } }
func Enabled() Option                  { return func(c *Client) { c.enabled = true } }
func Using(c Codec) Applier            { return withCodec{c} }

func New(options ...Option) *Client {
	c := &Client{codec: NewCodec(os.Stdout)}
	for _, option := range options {
		option(c)
	}
	return c
}

func NewWith(appliers ...Applier) *Client {
	c := new(Client)
	for _, a := range appliers {
		a.apply(c)
	}
	return c
}

func (c *Client) Send(v any) error { return c.codec.Encode(v) }
func (c *Client) Queue(v any)      { c.pending = append(c.pending, v) }
func (c *Client) Flush()           { json.Marshal(c.pending) }
func (c *Client) Codec() Codec     { return c.codec }
func (c *Client) Option() Option   { return Enabled() }
func (c *Client) send(v any) error { return c.Public.Encode(v) }
func Flush(name string, c *Client) { json.Marshal(c.pending) }
func SendBody(e *kinds.Envelope)   { json.Marshal(e.Body) }

type Tracer struct {
	on    bool
	level int
}

func NewTracer() *Tracer         { return &Tracer{} }
func (t *Tracer) Child() *Tracer { return &Tracer{on: t.on} }

func (t *Tracer) Trace(v any) {
	if t.on {
		json.Marshal(v)
	}
}

type Sampler struct{ level int }

func NewSampler() *Sampler { return &Sampler{} }

func (s *Sampler) Sample(v any, force *Tracer) {
	if s != nil && s.level != 0 && force.on {
		json.Marshal(v)
	}
}

type Muter struct{ muted bool }

func NewMuter() *Muter { return &Muter{} }

func (m *Muter) Write(v any) {
	if !m.muted {
		json.Marshal(v)
	}
}

type Formatter struct{ format string }

func NewFormatter(format string) *Formatter { return &Formatter{format} }

func (f *Formatter) Write(v any) {
	if f.format == "xml" {
		xml.Marshal(v)
	}
}

type Response struct {
	Status int
	Body   any
}

type Counter struct{ Total int }

type Hidden struct{ value any }

type Shape interface{ Area() int }

type Live struct{ Stop func() }

type Square struct{ Side int }

type dot struct{}

func (Live) Area() int   { return 0 }
func (Square) Area() int { return 1 }
func (dot) Area() int    { return 0 }

type Drawing struct{ Shape Shape }

type Sketch struct{ Shape Shape }

type draft struct{ Shape Shape }

type Outline struct{ Shape Shape }

type Sealed interface{ sealed() }

func (Live) sealed()   {}
func (Square) sealed() {}

type Frame struct{ Content Sealed }

func NewResponse(body any) *Response        { return &Response{Body: body} }
func NewEnvelope(body any) kinds.Envelope   { return kinds.Envelope{Body: body} }
func NewPool(v any) *sync.Pool              { return &sync.Pool{} }
func NewCounter(v any) *Counter             { return &Counter{} }
func Hide(v any) Hidden                     { return Hidden{v} }
func Body(v any) func(*Response)            { return func(r *Response) { r.Body = v } }
func Default() any                          { return Live{} }
func Fields() map[string]any                { return map[string]any{"live": Live{}} }
func NewLive() Shape                        { return Live{} }
func NewDot() Shape                         { return dot{} }
func AnyShape(s Shape) Shape                { return s }
func LiveAgain() Shape                      { return NewLive() }
func Draw(s Shape) Drawing                  { return Drawing{s} }
func DrawFrom(r io.Reader) Drawing          { return Drawing{Live{}} }
func DrawWith(s Shape, name string) *Sketch { return &Sketch{Live{}} }
func Measure(s Shape) Counter               { return Counter{s.Area()} }
func Wire(c Codec) *Client                  { return &Client{codec: c} }
func First[T any](all []T) T                { return all[0] }
func Same[T any](v T) T                     { return v }
func Blank[T any]() (zero T)                { return zero }
func Logger() *slog.Logger                  { return slog.Default() }
func (r *Response) SetBody(v any)           { r.Body = v }
func (r *Response) SetStatus(n int)         { r.Status = n }
func (r *Response) Swap(v any) bool         { r.Body = v; return true }
func (r *Response) Merge(m map[string]any)  { m["body"] = m["status"] }
func (c *Counter) Count(v any)              { c.Total++ }
func (r *Response) Shape() Shape            { return Live{} }

func Frames(f *Frame, given Sealed, byName map[string]Sealed, d *draft, o *Outline) {
	f.Content = Live{}
	f.Content = byName[""]
	d.Shape = Live{}
	fmt.Sscan("", &o.Shape)
	json.Marshal(&struct{ Shape Shape }{Square{}})
}

type Problem struct{ Field string }

func (Problem) Error() string { return "problem" }

func Check() []error   { return []error{Problem{}} }
func CheckOne() error  { return Problem{} }
func Unknown() []error { return []error{errors.New("unknown")} }

var (
	Sample   any        = Live{}
	Extra               = map[string]any{"live": Live{}}
	Encoder             = NewCodec(os.Stdout)
	Shared              = New()
	Limit               = 10
	Endpoint            = &url.URL{}
	marshal  EncodeFunc = json.Marshal
	hook     func(any) error
	count    = func(v any) error { return nil }
)

func Marshal(v any) ([]byte, error) { return marshal(v) }
func Hook(v any) error              { return hook(v) }
func Count(v any) error             { return count(v) }

type Record struct{ Extra any }

func (r *Record) ReadFrom(d *json.Decoder) error       { r.Extra = Live{}; return nil }
func (r *Record) ReadAll(d *json.Decoder) (any, error) { return Live{}, nil }
func (r *Record) Peek(d *json.Decoder) any             { return Live{} }
func (r *Record) ReadURL(u *url.URL) error             { r.Extra = Live{}; return nil }
func (r *Record) ReadResponse(from *Response) error    { r.Extra = Live{}; return nil }

//serialvet:encodes v xml
func Declared(v any) any {
	json.Marshal(v)
	return v
}

func Debug(v any)      { slog.Debug("value", "value", v) }
func debugAll(v any)   { Debug(v) }
func debugJob()        { Debug(kinds.Plain{}) }
func debugCount(n int) { Debug(n) }

func DebugAndSend(c Codec, v any) {
	slog.Debug("value", "value", v)
	c.Encode(v)
}

func sendPlain() { DebugAndSend(NewCodec(os.Stdout), kinds.Plain{}) }

type Renderer interface{ Render() ([]byte, error) }

type Page struct{ Data any }

func (p Page) Render() ([]byte, error) { return json.Marshal(p.Data) }
func (p Page) String() string {
	data, _ := json.Marshal(p.Data)
	return string(data)
}

type Logged struct{ Data any }

func (l Logged) Render() ([]byte, error) { slog.Info("page", "data", l.Data); return nil, nil }

type Nested struct{ Page Page }

func (n Nested) Render() ([]byte, error) { return json.Marshal(n.Page.Data) }

type Checked struct{ Config *kinds.Config }

func (c Checked) Render() ([]byte, error) { return json.Marshal(c.Config) } // reported

type Delegating struct {
	Data  any
	List  []any
	Log   func(...any)
	Write func(any) error
	All   func([]any) error
}

func (d Delegating) Render() ([]byte, error) {
	d.Log(d.Data)
	d.All(d.List)
	return nil, d.Write(d.Data)
}

type Promoting struct{ Page }

type Handler func() any

func (h Handler) Render() ([]byte, error) { return json.Marshal(h()) }

type Mapper func(any) any

func (Mapper) Apply(load func() any) { json.Marshal(load()) }

type Lazy struct{ load func() any }

func (l *Lazy) Render() ([]byte, error) { return json.Marshal(l.load()) }

var Serve func(Renderer)

var tags []Hidden

func Tag(all ...any) { tags = append(tags, Hidden{all}) }
