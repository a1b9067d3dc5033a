// Package wirings has collaborators and data that meet through several holders, and calls whose arguments are left to others.
package wirings

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"reflect"
	"sync"

	"constructs/kinds"
)

type Sink interface{ Write(v any) error }

type JSON struct{}

func (JSON) Write(v any) error { return json.NewEncoder(os.Stdout).Encode(v) }

type Cache interface {
	Get(key string, target any) error
	Pair(a, b any)
	Flush()
}

type Service struct {
	sink  Sink
	cache Cache
	last  any
	shape fmt.Stringer
	size  Sizer
	byID  map[string]*Service
	load  func() *Service
	run   func()
	log   *slog.Logger
}

type Sizer interface{ Size() int }

type ID int

type User struct{ Name string }

func (s *Service) IntoValue()       { var u User; s.cache.Get("u", u) }
func (s *Service) IntoNumber()      { var n int; s.cache.Get("n", n) }
func (s *Service) IntoNamed()       { var id ID; s.cache.Get("id", id) }
func (s *Service) Plain()           { s.sink.Write(User{"a"}) }
func (s *Service) Flush()           { s.cache.Flush() }
func (s *Service) First(v any)      { s.cache.Pair(v, nil) }
func (s *Service) Second()          { s.cache.Pair(kinds.Job{}, nil) }
func (s *Service) Own()             { s.sink.Write(s.last) }
func (s *Service) Other(o *Service) { s.sink.Write(o) }
func (s *Service) Sized()           { s.last = s.size }
func (s *Service) Size(z Sizer)     { s.size = z }

func (s *Service) Impossible(v any, flag bool) {
	if flag {
		s.sendUnless(v, flag)
	}
	s.sendUnless(v, true)
}

func (s *Service) sendUnless(v any, skip bool) {
	if !skip {
		s.sink.Write(v)
	}
}

func (s *Service) Loaded()           { s.load().sink.Write(kinds.Job{}) }
func (s *Service) ByID(id string)    { s.byID[id].sink.Write(kinds.Job{}) }
func (s *Service) Later(f func(any)) { s.run = func() { f(1) } }

func (s *Service) Wrap(next Sink, v any) {
	s.sink = SinkFunc(func(v any) error { return next.Write(v) })
	s.last = func() any { return []any{v} }
}

func (s *Service) Capture(v any, n int) {
	s.last = func() int { fmt.Println(v); return n }
}

func (s *Service) Echo() { s.last = func(v any) any { return v } }

type SinkFunc func(any) error

func (f SinkFunc) Write(v any) error { return f(v) }

type Relay struct{ next Sink }

func (r *Relay) Write(v any) error { return r.next.Write(v) }

func hop1(s Sink, v any) { s.Write(v) }
func hop2(s Sink, v any) { hop1(s, v) }
func hop3(s Sink, v any) { hop2(s, v) }
func hop4(s Sink, v any) { hop3(s, v) }
func hop5(s Sink, v any) { hop4(s, v) }

func own1(s Sink) { s.Write(kinds.Plain{}) }
func own2(s Sink) { own1(s) }
func own3(s Sink) { own2(s) }
func own4(s Sink) { own3(s) }
func own5(s Sink) { own4(s) }

func Hops() {
	hop5(&Relay{&Relay{&Relay{&Relay{JSON{}}}}}, kinds.Job{})
	own5(JSON{})
}

type Outer struct{ middle *Middle }

type Middle struct{ inner *Inner }

type Inner struct {
	sink  Sink
	items []any
}

func (o *Outer) Send(v any) { o.middle.inner.sink.Write(v) }
func SendThrough(s *struct {
	a struct{ b struct{ f func(any) } }
}, v any) {
	s.a.b.f(v)
}

type Board struct {
	rows   map[string]any
	boards []*Board
	Shown  *Inner
}

func (b *Board) Show(w io.Writer) { json.NewEncoder(w).Encode(b.rows) }
func (b Board) Copy(w io.Writer)  { json.NewEncoder(w).Encode(b.rows) }
func (b *Board) Name() string     { return "board" }
func (b *Board) Add(v any)        { b.rows["row"] = v }
func (b *Board) Grow(v any)       { b.Shown.items = append(b.Shown.items, v) }

func (b *Board) ShowAll() {
	for _, each := range b.boards {
		json.Marshal(each.rows)
	}
}

func (b *Board) Many(v any) {
	b.rows["a"], b.rows["b"], b.rows["c"], b.rows["d"], b.rows["e"] = v, v, v, v, v
}

func Handlers(handle func(func(io.Writer)), name func(func() string), names []string) {
	b := &Board{rows: map[string]any{}}
	for range names {
		handle(b.Show)
	}
	handle(b.Copy)
	name(b.Name)
	b.Add(kinds.Job{}) // reported
}

func Compared(v any, n int, list []any, ready func() int) {
	limit := constant()
	if limit == n {
		json.Marshal(v)
	}
	if 0 <= len(list) && 0 < n {
		json.Marshal(list)
	}
}

func constant() int { return 3 }

func fromCell(v any, mode int) {
	wanted := struct{ mode int }{2}
	if mode == wanted.mode {
		json.Marshal(v)
	}
}

func intoCell(v any, mode int) {
	wanted := struct{ mode int }{2}
	if wanted.mode == mode {
		json.Marshal(v)
	}
}

type Format string

func byFormat(v any, name string) {
	if string(Format(name)) == "json" && []byte(name)[0] == 'j' {
		json.Marshal(v)
	}
}

func byWidth(v any, n int8) {
	if int(n) == 1 {
		json.Marshal(v)
	}
}

func Constants() {
	fromCell(kinds.Job{}, 1)
	intoCell(kinds.Job{}, 1)
	byWidth(kinds.Job{}, 2)
	byFormat(kinds.Job{}, "xml")
}

func isSecret(v any) bool { return reflect.ValueOf(v).CanInt() }

func mustBeSet(err error) {
	if err != nil {
		panic(err)
	}
}

func Guards(v any, err error, pool *sync.Pool, secret func(any) bool) any {
	mustBeSet(err)
	other := pool.Get()
	if secret(other) || isSecret(v) {
		return nil
	}
	json.Marshal(v)
	return other
}

func Row(secret func(any) bool, rows []kinds.Envelope, pool *sync.Pool) (kinds.Envelope, any) {
	var boxed any = rows[0]
	if secret(boxed) {
		return kinds.Envelope{}, nil
	}
	return rows[0], boxed
}

func Both[T any](a, b T) {
	var first, second func(T) error = save[T], save[T]
	first(a)
	second(b)
	save(kinds.Plain{})
	save([]T{a})
}

func save[T any](v T) error { _, err := json.Marshal(v); return err }

type Box[T any] struct{ v T }

func (b Box[T]) Save() { json.Marshal(b.v) }

func Boxes(flag bool) {
	run := Box[int]{}.Save
	if flag {
		run = Box[kinds.Job]{}.Save
	}
	run() // reported
}

type Table struct{ handlers map[string]func() any }

func (t *Table) Set(name string, h func() any) { t.handlers[name] = h }
func (t *Table) Serve(name string)             { json.Marshal(t.handlers[name]()) }
func (t *Table) ServeAny()                     { json.Marshal(t.handlers[os.Args[0]]()) }

type Shelf struct{ items map[string]any }

func (s *Shelf) Put(key string, v any) { s.items[key] = v }
func (s *Shelf) PutAny(v any)          { s.items[os.Args[0]] = v }
func (s *Shelf) Show(key string)       { json.Marshal(s.items[key]) }
func (s *Shelf) PutNested(v any)       { s.items[os.Args[0]].(map[string]any)["v"] = v }

func Shelves(s *Shelf) {
	s.PutAny(kinds.Plain{})
	s.PutNested(kinds.Plain{})
	s.Show(os.Args[1])
}
