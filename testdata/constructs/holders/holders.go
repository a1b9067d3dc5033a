// Package holders keeps values and collaborators in fields and variables, and encodes them later.
package holders

import (
	"encoding/json"
	"encoding/xml"
	"io"
	"log/slog"
	"os"
	"strings"
	"sync"

	"constructs/kinds"
)

type Sink interface{ Write(v any) error }

type JSON struct{ w io.Writer }

type XML struct{ w io.Writer }

type Discard struct{}

func (j *JSON) Write(v any) error { return json.NewEncoder(j.w).Encode(v) }
func (x *XML) Write(v any) error  { return xml.NewEncoder(x.w).Encode(v) }
func (Discard) Write(any) error   { return nil }

type Cache struct {
	mu     sync.Mutex
	items  map[string]any
	latest any
	rows   []kinds.Envelope
	Public map[string]any
}

func NewCache() *Cache { return &Cache{items: map[string]any{}} }

func (c *Cache) Put(key string, v any) { c.items[key] = v }
func (c *Cache) Set(v any)             { c.latest = v }
func (c *Cache) Keep()                 { c.latest = c.latest }
func (c *Cache) Under(key string)      { c.items[key] = c.items }
func (c *Cache) Reset()                { c.latest, c.items = nil, nil }
func (c *Cache) Dump()                 { json.Marshal(c.items) }
func (c *Cache) DumpLatest()           { json.Marshal(c.latest) }
func (c *Cache) DumpOne(key string)    { json.Marshal(c.items[key]) }
func (c *Cache) DumpPublic()           { json.Marshal(c.Public) }
func (c *Cache) Clone() *Cache         { return &Cache{items: c.items, latest: c.latest} }
func (c *Cache) Take(from *Cache)      { c.latest = from.items["latest"] }

func (c *Cache) DumpRows() {
	for _, row := range c.rows {
		json.Marshal(row.Body)
	}
}

func (c *Cache) Add(v any) { c.rows = append(c.rows, kinds.Envelope{Body: v}) }

func (c *Cache) AddTwice(v any) {
	c.Add(v)
	c.Add(v)
}

func (c *Cache) SetTwice(v any, flag bool) {
	c.Set(v)
	if flag {
		c.Set(v)
	}
}

func (c *Cache) SetAgain(v any, flag bool) {
	c.latest = v
	if flag {
		c.latest = v
		c.rows = append(c.rows, kinds.Envelope{Body: v})
	}
	c.rows = append(c.rows, kinds.Envelope{Body: v})
}

func (c *Cache) PutUnless(key string, v any, secret func(any) bool) {
	if !secret(v) {
		c.items[key] = v
	}
}

func (c *Cache) PutLoaded(load func() any, secret func(any) bool) {
	v, row := os.Args, kinds.Envelope{Body: loaded[0]}
	if other := loaded[1]; !secret(other) && !secret(row) {
		c.items["v"], c.items["other"], c.items["row"] = v, other, row
	}
}

var loaded [2]any

func (c *Cache) PutOwn(v any, err error) {
	c.items["own"] = []any{kinds.Outcome{Name: "x"}, v, err}
	c.items["complex"] = 1i
}

func PutWrapped[T any](c *Cache, v any, item T) { c.items["page"] = []any{[]T{item}, v} }

func Faulty(key string) {
	c := NewCache()
	c.Put("job", kinds.Job{}) // reported
	c.Put(strings.ToLower(key), 1)
	c.Dump()
}

func BeforeTheStore() {
	c := NewCache()
	c.Dump()
	c.Put("job", kinds.Job{})
}

func InLoop() {
	c := NewCache()
	for range 2 {
		c.Dump()
		c.Put("job", kinds.Job{}) // reported
	}
}

func InGoroutine() {
	c := NewCache()
	go c.Dump()
	c.Put("job", kinds.Job{}) // reported
}

func InClosure() func() {
	return func() {
		c := NewCache()
		c.Dump()
		c.Put("job", kinds.Job{})
	}
}

func AfterReturn() func() {
	c := NewCache()
	c.Put("job", kinds.Job{}) // reported
	return func() { c.Dump() }
}

func Ignored() {
	c := NewCache()
	c.Put("job", kinds.Job{})                       //serialvet:ignore it is taken out first
	c.Put("plain", kinds.Envelope{Body: func() {}}) // reported
	c.Dump()
}

func OfOneKind(key string) {
	c := NewCache()
	c.Put("job", kinds.Job{}) // missed
	c.DumpOne(strings.ToLower(key))
}

func OfManyKinds(key string) {
	c := NewCache()
	c.Put("job", kinds.Job{})
	c.Put("plain", kinds.Plain{})
	c.DumpOne(strings.ToLower(key))
}

func OfUnknownKinds(key string, pool *sync.Pool) {
	c := NewCache()
	c.Put("job", kinds.Job{})
	c.Put("some", pool.Get())
	c.DumpOne(strings.ToLower(key))
}

func Cloned() {
	c := NewCache()
	c.Set(kinds.Job{})
	c.Clone().DumpLatest() // reported
}

func Either(a, b *Cache, flag bool) {
	if flag {
		a = b
	}
	a.items["n"] = 1
	a.latest = kinds.Plain{}
}

func Indirect(table *map[string]any, all []map[string]any) {
	(*table)["job"] = kinds.Job{}
	all[0]["job"] = kinds.Job{}
}

type Service struct {
	cache  *Cache
	inner  Cache
	sink   Sink
	sinks  []Sink
	Shared *Cache
	encode func(any) ([]byte, error)
	deep   struct {
		a struct{ b struct{ sink Sink } }
	}
}

func NewService(sink Sink) *Service {
	return &Service{cache: NewCache(), sink: sink, encode: json.Marshal}
}

func (s *Service) Flush() {
	s.cache.Dump()
	s.inner.Dump()
	s.Shared.Dump()
}

func FlushOf(s *Service) { s.cache.Dump() }

func (s *Service) Note(v any)             { s.cache.Put("note", v) }
func (s *Service) Poke()                  { s.cache.mu = sync.Mutex{} }
func (s *Service) Send(v any)             { s.sink.Write(v) }
func (s *Service) SendDeep(v any)         { s.deep.a.b.sink.Write(v) }
func (s *Service) SendJob()               { s.sink.Write(kinds.Job{}) }           // reported
func (s *Service) SendBoth(v any)         { s.sink.Write([]any{kinds.Job{}, v}) } // reported
func (s *Service) SendLatest()            { s.sink.Write(s.cache.latest) }
func (s *Service) SendName(n string)      { s.sink.Write(n) }
func (s *Service) Encode(v any)           { s.encode(v) }
func (s *Service) Wrap(f func(Sink) Sink) { s.sink = f(s.sink) }
func (s *Service) Cache() *Cache          { return s.cache }
func (s *Service) Sink() Sink             { return s.sink }
func (s *Service) latest() any            { return s.inner.latest }

func (s *Service) SendTwice(v any) {
	s.sink.Write(v)
	s.sink.Write(v)
}

func (s *Service) Broadcast(name string) {
	fields := map[string]any{"job": kinds.Job{}}
	list := []any{1}
	for _, sink := range s.sinks {
		sink.Write(fields) // reported
	}
	for _, sink := range s.sinks {
		sink.Write(list)
	}
}

func (s *Service) BroadcastOf(e *kinds.Envelope) {
	for _, sink := range s.sinks {
		sink.Write(&e.Kind)
		sink.Write(newRow())
	}
}

func newRow() *kinds.Plain { return &kinds.Plain{} }

func Serve() {
	s := NewService(&JSON{})
	s.sinks = append(s.sinks, &JSON{}, Discard{})
	s.sinks = append(s.sinks, &JSON{w: os.Stdout})
	s.sinks = append(s.sinks, &JSON{w: os.Stderr})
	s.Note(kinds.Job{})   // reported
	s.Encode(kinds.Job{}) // reported
	s.SendJob()
	s.SendBoth(1)
	s.Broadcast("")
	s.Flush()
}

type Queue struct {
	events      chan any
	subscribers []chan any
	byName      map[string]chan any
	watchers    map[chan any]bool
	counters    []chan int
	lists       []*[]any
}

func NewQueue() *Queue {
	q := &Queue{events: make(chan any), subscribers: []chan any{make(chan any)}}
	q.watchers = map[chan any]bool{}
	q.watchers[make(chan any)] = true
	return q
}

func (q *Queue) Reopen() { q.events = make(chan any) }

func (q *Queue) Subscribe() chan any {
	events := make(chan any)
	q.subscribers = append(q.subscribers, events)
	return events
}

func (q *Queue) Watch() chan any {
	events := make(chan any)
	q.watchers[events] = true
	return events
}

func (q *Queue) Count() chan int {
	counts := make(chan int)
	q.counters = append(q.counters, counts)
	q.lists = append(q.lists, &[]any{})
	return counts
}

func (q *Queue) Publish(v any) {
	for _, events := range q.subscribers {
		events <- v
	}
	for events := range q.watchers {
		events <- v
	}
	for _, counts := range q.counters {
		counts <- 1
	}
}

func Listen() {
	q := NewQueue()
	events := q.Subscribe()
	q.Publish(kinds.Job{}) // reported
	json.Marshal(<-events)
}

type Manager struct{ caches map[string]*Cache }

func (m *Manager) Open(name string) (*Cache, *Cache) {
	if m.caches[name] == nil {
		m.caches[name] = &Cache{items: map[string]any{}}
	}
	return m.caches[name], nil
}

func (m *Manager) OpenFor(name string) *Cache {
	c, _ := m.Open(name)
	return c
}

type Named interface{ Name() string }

func (m *Manager) OpenBy(n Named) *Cache {
	if m.caches[n.Name()] == nil {
		m.caches[n.Name()] = new(Cache)
	}
	return m.caches[n.Name()]
}

func (m *Manager) First(flag bool) *Cache {
	if flag {
		return new(Cache)
	}
	return m.caches["first"]
}

func ByName(m *Manager) {
	m.OpenFor("jobs").Put("job", kinds.Job{})
	m.OpenFor("plain").Dump()
	m.OpenFor("all").Put("job", kinds.Job{}) // reported
	m.OpenFor("all").Dump()
}

type Topical interface {
	Topic() string
	In(language string) string
}

type Started struct{ Done chan int }

type Unnamed struct{ Done chan int }

func (Started) Topic() string    { return "started" }
func (Started) In(string) string { return "started" }
func (Unnamed) Topic() string    { return "" }
func (Unnamed) In(string) string { return "" }

type Bus struct{ handlers map[string][]func(any) }

func (b *Bus) On(topic string, handle func(any)) {
	b.handlers[topic] = append(b.handlers[topic], handle)
}

func (b *Bus) Emit(e Topical) {
	for _, handle := range b.handlers[e.Topic()] {
		handle(e)
	}
}

func (b *Bus) EmitIn(e Topical) {
	for _, handle := range b.handlers[e.In("en")] {
		handle(e)
	}
}

func (b *Bus) EmitStarted(e Started) { b.Emit(e) }

func record(v any)  { json.Marshal(v) }
func archive(v any) { json.Marshal(v) }
func count(any)     {}

func Subscribed() {
	b := &Bus{handlers: map[string][]func(any){}}
	b.On("stopped", record)
	b.On("started", count)
	b.On("started", record)
	b.On("started", archive)
	b.On(os.Args[0], count)
	b.Emit(Started{}) // reported
	b.Emit(Unnamed{})
}

type Hub struct{ listeners []func(any) }

func (h *Hub) Add(listen func(any)) { h.listeners = append(h.listeners, listen) }

func (h *Hub) Tell(v any) {
	for _, listen := range h.listeners {
		listen(v)
	}
}

type Filter struct {
	on   bool
	next Sink
	kept any
}

func (f *Filter) IfOn(v any) {
	if f.on {
		json.Marshal(v)
	}
}

func (f *Filter) Kept(any)      { json.Marshal(f.kept) }
func (f *Filter) Forward(v any) { f.next.Write(v) }
func (f *Filter) Plainly(v any) { json.Marshal(v) }

func zeroOf[T any](any) {
	var zero T
	json.Marshal(zero)
}

func SwitchedListeners() {
	h := new(Hub)
	h.Add((&Filter{}).IfOn)
	h.Add((&Filter{on: true}).IfOn)
	h.Tell(kinds.Job{}) // reported
}

func KeepingListeners() {
	h := new(Hub)
	h.Add((&Filter{kept: 1}).Kept)
	h.Add((&Filter{kept: kinds.Plain{}}).Kept)
	h.Add(zeroOf[int])
	h.Add(zeroOf[string])
	h.Add((&Filter{next: Discard{}}).Forward)
	h.Add((&Filter{next: &JSON{}}).Forward)
	h.Tell(kinds.Job{}) // reported
}

func LikeListeners(flag bool, other *Hub) {
	h := new(Hub)
	h.Add(record)
	h.Add(archive)
	h.Add(new(Filter).Plainly)
	either := record
	if flag {
		either = func(v any) { xml.Marshal(v) }
	}
	h.Add(either)
	h.Add(other.listeners[0])
	h.Tell(kinds.Job{}) // reported
}

type Decorated struct{ Sink }

type SinkFunc func(any) error

func (f SinkFunc) Write(v any) error { return f(v) }

type Fan struct{ sinks []Sink }

func (f *Fan) Add(s Sink) { f.sinks = append(f.sinks, s) }

func (f *Fan) Write(v any) error {
	for _, s := range f.sinks {
		s.Write(v)
	}
	return nil
}

func Fanned() {
	f := new(Fan)
	f.Add(Decorated{Discard{}})
	f.Add(Decorated{&JSON{}})
	f.Add(SinkFunc(func(any) error { return nil }))
	f.Add(struct{ Sink }{Discard{}})
	f.Write(kinds.Job{}) // reported
}

type route struct {
	name   string
	load   func() any
	render func(any)
}

type Router struct{ routes []*route }

func (r *Router) Handle(load func() any, render func(any)) {
	r.routes = append(r.routes, &route{load: load, render: render})
}

func (r *Router) Serve() {
	for _, each := range r.routes {
		each.render(each.load())
	}
}

func Routed() {
	r := new(Router)
	r.Handle(func() any { return kinds.Job{} }, count)
	r.Handle(func() any { return kinds.Plain{} }, record)
	r.Serve()
}

type Option func(*Client)

type Client struct {
	persist bool
	format  string
	Verbose bool
	opened  *Cache
	Body    any
	sink    Sink
}

func Persist() Option            { return func(c *Client) { c.persist = true } }
func WithSink(s Sink) Option     { return func(c *Client) { c.sink = s } }
func WithBody(v any) Option      { return func(c *Client) { c.Body = v } }
func WithFormat(f string) Option { return func(c *Client) { c.format = f } }

func NewClient(options ...Option) *Client {
	c := &Client{}
	for _, option := range options {
		option(c)
	}
	return c
}

func NewClientWith(body any, first Option, defaults, more []Option) *Client {
	c := &Client{Body: body}
	first(c)
	first(c)
	for _, option := range defaults {
		option(c)
	}
	for _, option := range more {
		option(c)
	}
	json.Marshal(c.Body)
	return c
}

func Configure(a, b *Client, flag bool, first, second Option) {
	if flag {
		a = b
	}
	first(a)
	c := new(Client)
	first(c)
	second(c)
	c.sink.Write(kinds.Plain{})
}

func (c *Client) Save(v any) {
	if c.persist {
		json.Marshal(v)
	}
}

func (c *Client) SaveUnless(v any) {
	if !c.persist {
		json.Marshal(v)
	}
}

func (c *Client) SaveAs(v any, really bool) {
	if c.format == "json" && c.Verbose && really {
		json.Marshal(v)
	}
}

func SaveWith(c *Client, v any) {
	if c.format == "json" {
		json.Marshal(v)
	}
}

func (c *Client) Log(v any) {
	if c.persist {
		slog.Info("saved", "value", v)
	}
}

var clients = map[string]*Client{}

func Options(given *Client) {
	NewClient().Save(kinds.Job{})
	NewClient(Persist()).Save(kinds.Job{}) // reported
	NewClient(Persist()).SaveUnless(kinds.Job{})
	given.Save(kinds.Job{})
	clients[os.Args[0]].Save(kinds.Job{})
	given.SaveAs(kinds.Job{}, true)
	NewClient(WithSink(&JSON{})).sink.Write(kinds.Job{})              // reported
	NewClientWith(kinds.Job{}, Persist(), nil, nil)                   // reported
	NewClientWith(1, Persist(), nil, []Option{WithBody(kinds.Job{})}) // reported
}

type wrapper struct {
	Cache
	named Cache
}

type Plainer struct{ Inner Cache }

func Embedded() {
	var w wrapper
	w.Set(kinds.Job{})
	w.DumpLatest() // reported
	var p struct{ inner Cache }
	p.inner.Set(kinds.Plain{})
	p.inner.DumpLatest()
	var q Plainer
	q.Inner.Set(kinds.Plain{})
	q.Inner.DumpLatest()
}

var (
	pending  []any
	Default  = NewCache()
	fallback = NewCache()
	Encode   = json.Marshal
	output   Sink
	version  = "1"
)

func Defer(v any)      { pending = append(pending, v) }
func Drain()           { json.Marshal(pending) }
func SetOutput(s Sink) { output = s }

func Variables() {
	Defer(kinds.Job{})              // reported
	Default.Put("job", kinds.Job{}) // reported
	fallback.Put("job", kinds.Job{})
	Default.Dump()
	Encode(kinds.Job{}) // reported
	json.Marshal([]any{version, os.Args})
}

var (
	encoders     = map[string]func(any) ([]byte, error){}
	twice        = map[string]func(any) ([]byte, error){}
	open         = map[string]func(any) ([]byte, error){}
	samples      = map[string]any{"job": kinds.Job{}}
	touched      = map[string]any{"job": kinds.Job{}}
	printed      = map[string]any{"job": kinds.Job{}}
	pointed  any = kinds.Job{} // reported
	changed  any = kinds.Job{} // reported
	Unknown  any = os.Getenv("UNKNOWN")
	Sample   any = kinds.Job{}
	Opaque       = loaded[0]
	Looped   any
	cleared  = map[string]any{"job": kinds.Job{}} // reported
	scrubbed = map[string]any{"job": kinds.Job{}} // reported
)

func init() {
	encoders["json"] = json.Marshal
	twice["json"] = json.Marshal
	twice["json"] = xml.Marshal
	open["json"] = twice[os.Args[0]]
	for range 2 {
		Looped = kinds.Plain{}
	}
	os.Args = nil
}

func init() { NewCache().Put("n", kinds.Plain{}) }

func Change() { changed = 1 }

func touch(m map[string]any) { delete(m, "job") }

func scrub(m map[string]any) {
	delete(m, "job")
	json.Marshal(m)
}

func ReadVariables() {
	encoders["json"](kinds.Job{}) // reported
	twice["json"](kinds.Job{})    // reported
	open["json"](kinds.Job{})     // reported
	json.Marshal(samples)         // reported
	touch(touched)
	json.Marshal(touched)
	slog.Info("printed", "all", len(printed))
	json.Marshal(printed) // reported
	_ = &pointed
	json.Marshal(pointed)
	json.Marshal(changed)
	clear(cleared)
	scrub(scrubbed)
}

func ReadCleared() { json.Marshal([]any{cleared, scrubbed}) }
