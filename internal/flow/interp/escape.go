package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// An escape forgets all that code not in view could change through some values.
type escape struct {
	f      *frame
	callee types.Object // the code, if it could be analyzed
	seen   map[*value.Sym]bool
}

func (f *frame) escape(callee types.Object, values ...*value.Value) {
	e := escape{f: f, callee: callee}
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
			e.f.release(fn, e.callee)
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
	case t == nil || shape.IsAny(t) || shape.Is[*types.Pointer](t) || shape.Is[*types.Map](t) || shape.Is[*types.Slice](t) || shape.Is[*types.Signature](t):
		if slice, ok := t.(*types.Slice); ok && value.Simple(slice.Elem()) {
			return
		}
		if s.Root.Kind == value.Param && !slices.ContainsFunc(e.f.escaped, s.Within) {
			e.f.escaped = append(e.f.escaped, s)
		}
		if place := s.Child(value.Pointee); place != nil {
			e.place(place)
		}
	case shape.Is[*types.Struct](t) || shape.Is[*types.Array](t):
		for _, part := range s.Children {
			e.input(part)
		}
	}
}

func (e *escape) place(place *value.Sym) {
	if e.seen[place] || e.f.run.Exhausted {
		return
	}
	if e.seen == nil {
		e.seen = map[*value.Sym]bool{}
	}
	e.seen[place] = true
	old := e.f.read(place)
	var from *origin
	if s := old.Sym(); s != nil {
		from = e.f.origins[s.Top()]
	}
	if e.callee != nil {
		from = &origin{e.callee, from}
	}
	fresh := e.f.unknown(place.Type, value.Escaped, from)
	e.f.keepIdentity(fresh.Sym(), place, old)
	if place.Step.Kind == value.Deref && place.Parent != nil && e.f.heap.get(place) == nil {
		mark(e.f.written, place)
		e.f.renamed[place] = append(e.f.renamed[place], renaming{e.f.block, fresh})
	} else {
		e.f.write(place, fresh)
	}
	if s := old.Sym(); s != nil && (s == place || s.Parent == nil && s.Root.Gap == value.Escaped) {
		for _, part := range s.Children { // only what has been read can be known
			e.input(part)
		}
	} else {
		e.value(old)
	}
}

// afterEscape is Value.AfterEscape, but for the embedded pointers of a struct in an interface. Its methods rely on those, so they stay set.
func afterEscape(before *value.Value) *value.Value {
	if len(before.Holds) == 0 {
		return before.AfterEscape()
	}
	after := *before.AfterEscape()
	after.Holds = slices.Clone(after.Holds)
	for i, h := range after.Holds {
		structure, isStruct := shape.Pointee(h.Type).Underlying().(*types.Struct)
		content := h.Value.Listed(value.Pointee)
		if !isStruct || content == nil {
			continue
		}
		for _, p := range before.Holds[i].Value.Listed(value.Pointee).Parts {
			if field := p.Step.FieldOf(structure); field != nil && field.Embedded() && p.Value.Listed(value.Pointee) != nil {
				content = content.With(p.Step, p.Value.AfterEscape())
			}
		}
		after.Holds[i].Value = h.Value.With(value.Pointee, content)
	}
	return &after
}
