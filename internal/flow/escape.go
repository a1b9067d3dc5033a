package flow

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/value"
)

// An escape forgets all that code not in view could change through some values.
type escape struct {
	*frame
	callee *unit
	seen   map[*value.Sym]bool
}

func (f *frame) escape(callee *unit, values ...*value.Value) {
	e := escape{frame: f, callee: callee}
	for _, v := range values {
		e.value(v)
	}
}

func (e *escape) value(v *value.Value) {
	if len(v.Parts)+len(v.Holds)+len(v.Funcs) == 0 {
		e.references(v)
		return
	}
	v.Visit(func(v *value.Value) bool {
		e.references(v)
		for _, fn := range v.Funcs {
			e.release(fn, e.callee)
		}
		return len(v.Funcs) == 0
	})
}

func (e *escape) references(v *value.Value) {
	for _, place := range v.Refs {
		e.place(place)
	}
	for _, in := range v.From {
		e.input(in.Sym)
	}
}

func (e *escape) input(s *value.Sym) {
	t := s.Type
	switch {
	case t == nil || isAny(t) || is[*types.Pointer](t) || is[*types.Map](t) || is[*types.Slice](t) || is[*types.Signature](t):
		if slice, ok := t.(*types.Slice); ok && value.Simple(slice.Elem()) {
			return
		}
		if s.Root.Kind == value.Param && !slices.ContainsFunc(e.escaped, s.Within) {
			e.escaped = append(e.escaped, s)
		}
		if place := s.Child(value.Pointee); place != nil {
			e.place(place)
		}
	case is[*types.Struct](t) || is[*types.Array](t):
		for _, part := range s.Children {
			e.input(part)
		}
	}
}

func (e *escape) place(place *value.Sym) {
	if e.seen[place] {
		return
	}
	if e.seen == nil {
		e.seen = map[*value.Sym]bool{}
	}
	e.seen[place] = true
	old := e.read(place)
	var from *origin
	if s := old.Sym(); s != nil {
		from = e.origins[s.Top()]
	}
	if e.callee != nil {
		from = &origin{e.callee, from}
	}
	if fresh := e.unknown(place.Type, value.Escaped, from); place.Step.Kind == value.Deref && place.Parent != nil && e.heap.get(place) == nil {
		mark(e.written, place)
		e.renamed[place] = append(e.renamed[place], renaming{e.block, fresh})
	} else {
		e.write(place, fresh)
	}
	if s := old.Sym(); s != nil && (s == place || s.Parent == nil && s.Root.Gap == value.Escaped) {
		for _, part := range s.Children { // only what has been read can be known
			e.input(part)
		}
	} else {
		e.value(old)
	}
}
