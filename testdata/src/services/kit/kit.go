// Package kit is what the services share.
package kit

import (
	"container/list"
	"context"
	"encoding/json"
	"errors"
	"iter"
	"sync"
)

type Node struct {
	Parent   *Node
	Children []*Node
}

func (n *Node) Add() { n.Children = append(n.Children, &Node{Parent: n}) }

func (n *Node) Unlink() {
	n.Parent = nil
	for _, child := range n.Children {
		child.Unlink()
	}
}

type Report struct{ Problems []error }

func (r *Report) add(err error) { r.Problems = append(r.Problems, err) }

func Lint(name string) *Report {
	r := new(Report)
	if name == "" {
		r.add(errors.New("no name"))
	}
	return r
}

type Table[T any] struct{ rows [][]byte }

func (t *Table[T]) Save(v T) error {
	row, err := json.Marshal(v)
	t.rows = append(t.rows, row)
	return err
}

func (t *Table[T]) Count(T) int { return len(t.rows) }

type settings struct{ meta, note any }

type Option interface{ apply(*settings) }

type meta struct{ v any }

type note struct{ v any }

func (m meta) apply(s *settings) { s.meta = m.v }
func (n note) apply(s *settings) { s.note = n.v }

func Meta(v any) Option { return meta{v} }
func Note(v any) Option { return note{v} }

func Call(options ...Option) {
	var s settings
	for _, o := range options {
		o.apply(&s)
	}
	json.Marshal(s.meta)
}

type Publisher interface{ Publish(any) }

type broker struct{}

func (*broker) Publish(v any) { json.Marshal(v) }

var Default = sync.OnceValue(func() Publisher { return new(broker) })

type Memo struct{}

func (Memo) Remember(load func() any) { json.Marshal(load()) }

type Router struct{ routes map[string]func() any }

func NewRouter() *Router { return &Router{routes: map[string]func() any{}} }

func Handle[T any](r *Router, path string, handler func() T) {
	r.routes[path] = func() any { return handler() }
}

func (r *Router) Serve(path string) { json.Marshal(r.routes[path]()) }

func Stream(values iter.Seq[any]) {
	for v := range values {
		json.Marshal(v)
	}
}

type Event interface{ Kind() string }

type Root struct{ changes []Event }

func (r *Root) Raise(e Event) { r.changes = append(r.changes, e) }

func (r *Root) Pull() []Event {
	changes := r.changes
	r.changes = nil
	return changes
}

func Commit(entity interface{ Pull() []Event }) {
	for _, e := range entity.Pull() {
		json.Marshal(e)
	}
}

func Explain(err error) {
	var detailed interface{ Details() map[string]any }
	if errors.As(err, &detailed) {
		json.Marshal(detailed.Details())
	}
}

type bagKey struct{}

type bag struct{ fields map[string]any }

func Annotate(ctx context.Context, name string, v any) {
	if b, ok := ctx.Value(bagKey{}).(*bag); ok {
		b.fields[name] = v
	}
}

func Trace(ctx context.Context, next func(context.Context)) {
	b := &bag{map[string]any{}}
	next(context.WithValue(ctx, bagKey{}, b))
	json.Marshal(b.fields)
}

type Backlog struct{ items *list.List }

func NewBacklog() *Backlog    { return &Backlog{list.New()} }
func (b *Backlog) Push(v any) { b.items.PushBack(v) }
func (b *Backlog) Len() int   { return b.items.Len() }

func (b *Backlog) Dump() {
	for e := b.items.Front(); e != nil; e = e.Next() {
		json.Marshal(e.Value)
	}
}

type Draft[T any] struct{}

func (Draft[T]) Save(v T, persist bool) {
	if persist {
		json.Marshal(v)
	}
}
