// Package defers encodes in deferred calls, goroutines and closures.
package defers

import (
	"encoding/json"
	"expvar"
	"io"
	"iter"
	"os"
	"reflect"
	"sync"

	"constructs/kinds"
)

func onOneBranch(v any, flag bool, done chan int) {
	defer close(done)
	if flag {
		defer json.Marshal(v)
		return
	}
	if kinds.Busy() {
		defer func() { json.Marshal([]any{v}) }()
		os.Stdout.Sync()
	}
}

func beforeAndAfter(flag bool) {
	var v any = 1
	if kinds.Busy() {
		defer func() { json.Marshal(v) }()
		return
	}
	v = kinds.Job{}
}

func underTheOpposite(flag bool) {
	var v any = 1
	if flag {
		defer func() { json.Marshal(v) }()
	}
	if !flag {
		v = kinds.Job{}
		return
	}
}

func inAnyRound(all []any) {
	for _, v := range all {
		defer json.Marshal(v)
	}
}

func forever(queue chan any) {
	for {
		json.Marshal(<-queue)
	}
}

func foreverDeferred(v any) {
	defer func() { json.Marshal(v) }()
	for {
		os.Stdout.Sync()
	}
}

func Deferred() {
	onOneBranch(kinds.Job{}, true, nil) // reported
	inAnyRound([]any{kinds.Job{}})      // reported
	go foreverDeferred(kinds.Job{})     // reported
}

func StartedOnOneBranch(flag bool) {
	queue := make(chan any, 1)
	if flag {
		go forever(queue)
		return
	}
	queue <- kinds.Job{}
}

func StartedFirst() {
	queue := make(chan any, 1)
	go forever(queue) // reported
	queue <- kinds.Job{}
}

func Prototype(prototype any) {
	go reflect.New(reflect.TypeOf(prototype).Elem()).Interface()
	json.Marshal(reflect.New(reflect.TypeOf(prototype).Elem()).Interface())
	json.Marshal(reflect.New(reflect.TypeOf(prototype)).Interface())
}

func Published(names []string) {
	for _, name := range names {
		expvar.Publish(name, expvar.Func(func() any { return kinds.Job{} })) // reported
	}
}

func Later(v any) func() { return func() { json.Marshal(v) } }

func Encoder(w io.Writer) func(any) error {
	return func(v any) error { return json.NewEncoder(w).Encode(v) }
}

func ZeroWriter[T any](w io.Writer) func(T) {
	return func(v T) {
		var zero T
		json.NewEncoder(w).Encode(zero)
		json.NewEncoder(w).Encode(v)
	}
}

func Constant(v any, n int) func() any { return func() any { return v } }

func Either(v any, n int) func(any) any {
	return func(other any) any { return []any{other, n} }
}

type Source struct{ load func() any }

func (s *Source) Set(v any)         { s.load = Constant(v, 1) }
func (s *Source) SetCount(n int)    { s.load = func() any { return n } }
func (s *Source) Wrap(f func() any) { s.load = func() any { return f() } }
func (s *Source) Ignore(v any) {
	s.load = func() any {
		os.Stdout.WriteString(reflect.TypeOf(v).Name())
		return nil
	}
}
func (s *Source) Dump() { json.Marshal(s.load()) }

func Closures() {
	Later(kinds.Job{})()                          // reported
	Encoder(os.Stdout)(kinds.Job{})               // reported
	ZeroWriter[kinds.Job](os.Stdout)(kinds.Job{}) // reported
	s := new(Source)
	s.Set(kinds.Job{})
	s.Dump() // reported
}

func Captured(c *kinds.Config, target any, data []byte) func() {
	var once sync.Once
	once.Do(func() { json.Marshal(c) })               // reported
	each := func(c *kinds.Config) { json.Marshal(c) } // reported
	each(c)
	return func() { json.Unmarshal(data, target) }
}

func Ranged(all iter.Seq[string], out map[string]any) {
	var last any
	for name := range all {
		last, out[name] = load(), load()
	}
	json.Marshal(last) // reported
}

func load() any { return kinds.Job{} }

type Printer struct{ out io.Writer }

func (p Printer) Print(v any) { json.NewEncoder(p.out).Encode(v) }

type Outer struct{ *Printer }

type Sender interface {
	//serialvet:encodes v json
	Send(v any)
}

type Wrapped struct{ Sender }

type Printing interface{ Print(v any) }

func through(print func(Printing, any), p Printing, v any) { print(p, v) }

func Expressions(p Printer, s Sender) {
	Printer.Print(p, kinds.Job{}) // reported
	(*Printer).Print(&p, kinds.Job{})
	Outer.Print(Outer{&p}, kinds.Job{})
	Printing.Print(p, kinds.Job{}) // reported
	send := s.Send
	send(kinds.Job{}) // reported
	var wrapped interface{ Send(any) } = Wrapped{s}
	wrapped.Send(kinds.Job{})               // reported
	through(Printing.Print, p, kinds.Job{}) // reported
}
