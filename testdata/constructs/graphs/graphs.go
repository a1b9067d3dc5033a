// Package graphs has types that refer to one another, as a compiler's nodes do, and functions that call one another.
package graphs

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"sync"

	"constructs/kinds"
)

type Kind interface{ Size() int }

type Sink interface{ Write(v any) error }

type Node struct {
	Parent *Block
	Kind   Kind
	Note   any
	kind   Kind
	sink   Sink
	names  []string
}

type Block struct {
	Nodes []*Node
	Func  *Func
}

type Func struct {
	Blocks []*Block
	Wait   chan int
	entry  *Node
}

func (n *Node) Emit(v any)       { n.sink.Write(v) }
func (n *Node) SetNote(v any)    { n.Note = v }
func (n *Node) Rename(s string)  { n.names = append(n.names, s) }
func (n *Node) Owner() any       { return n.Parent }
func (f *Func) Emit(v any)       { f.entry.Emit(v) }
func (f *Func) SetEntry(n *Node) { f.entry = n }
func (f *Func) Clear()           { f.entry = nil }
func (f *Func) First()           { f.entry = f.Blocks[0].Nodes[0] }
func (f *Func) Last()            { f.entry = f.Blocks[1].Nodes[0] }

func Annotate(n *Node, v any) { n.SetNote(v) }

func Notes(n *Node) {
	Annotate(n, kinds.Job{})
	json.Marshal(n.Note) // missed
}

func Owner(n *Node) {
	n.Emit(1)
	json.Marshal([]any{n.Owner() != nil})
}

type Logger interface {
	Infof(format string, args ...any)
}

type Compiler struct {
	log     Logger
	current *Node
	cache   *Cache
	extra   any
}

type Cache struct {
	mu    sync.Mutex
	items map[string]any
	count []int
	Tags  []string
}

var root *Node

func Root() any { return root.Note }

func (c *Compiler) Trace(n *Node)      { c.log.Infof("at %v", n) }
func (c *Compiler) Visit(n *Node)      { c.current = n }
func (c *Compiler) Mark(v any)         { c.current.Note, c.current.Parent = v, nil }
func (c *Compiler) Count()             { c.cache.count, c.cache.Tags = []int{1}, []string{"a"} }
func (c *Compiler) Dump()              { json.Marshal(c.cache.items); json.Marshal(c.current.Note) }
func (c *Compiler) Share(cache *Cache) { c.log.Infof("cache %v", cache) }

type Shared struct {
	mu    sync.RWMutex
	state any
}

type Message struct {
	mu   sync.Mutex
	Body any
}

func Passes(use func(*Shared), send func(*Message), keep func(*Cache), s *Shared, m *Message, c *Cache) {
	use(s)
	send(m)
	keep(c)
}

type Walker struct {
	sink Sink
	seen []any
	last any
}

func (w *Walker) walk(v any) {
	switch v := v.(type) {
	case []any:
		w.walkList(v)
	case map[string]any:
		w.walkMap(v)
	default:
		w.sink.Write(v)
	}
}

func (w *Walker) walkList(all []any) {
	w.last = nil
	for _, v := range all {
		w.seen = append(w.seen, v)
		w.walk(v)
	}
}

func (w *Walker) walkMap(m map[string]any) {
	w.sink.Write(kinds.Plain{})
	for _, v := range m {
		w.step(v)
	}
}

func (w *Walker) step(v any) { w.walk(v) }
func (w *Walker) Dump()      { json.Marshal(w.seen); json.Marshal(w.last) }

func retry(n int) *Walker {
	if n > 0 {
		again(n - 1).Dump()
	}
	w := &Walker{}
	w.seen = append(w.seen, kinds.Plain{})
	return w
}

func again(n int) *Walker { return retry(n) }

type Stack struct{ content any }

func (s *Stack) Push() { s.content = []any{s.content, kinds.Plain{}} }
func (s *Stack) Pop()  { s.content = s.content.([]any)[0] }
func (s *Stack) Dump() { json.Marshal(s.content) }
func (s *Stack) Log()  { slog.Info("stack", "content", fmt.Sprint(s.content)) }

func Stacked() {
	s := new(Stack)
	go s.Push()
	go s.Pop()
	go s.Dump()
}

// Large returns more than a summary has room for.
func Large() any {
	row := func() map[string]any {
		return map[string]any{"a": 1, "b": "two", "c": []any{1, 2, 3}, "d": &kinds.Plain{}, "e": map[string]any{"f": 1.5}}
	}
	return []any{row(), row(), row(), []any{[]any{1, 2}, []any{3, 4}}, kinds.Job{}}
}
