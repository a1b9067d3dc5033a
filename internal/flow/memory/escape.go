package memory

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// An escape forgets all that code not in view could change through some values.
type escape struct {
	m      *Memory
	callee types.Object // the code, if it could be analyzed
	seen   map[*value.Sym]bool
	// inHolder is set while the parts of a holder are gone through.
	inHolder bool
}

// Escape hands values to code that is not followed. callee is that code if it could be analyzed, and otherwise nil.
func (m *Memory) Escape(callee types.Object, values ...*value.Value) {
	e := escape{m: m, callee: callee}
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
			e.m.Release(fn, e.callee)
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
	case t == nil || mayRefer(t):
		if s.Root.Kind == value.Param && !slices.ContainsFunc(e.m.escaped, s.Within) {
			e.m.escaped = append(e.m.escaped, s)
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

// mayRefer reports whether code that is given a t may change something through it that matters to an encoder.
func mayRefer(t types.Type) bool {
	if slice, ok := t.(*types.Slice); ok {
		return !value.Simple(slice.Elem())
	}
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Map, *types.Slice, *types.Signature:
		return true
	}
	return shape.IsAny(t)
}

func (e *escape) place(place *value.Sym) {
	if e.seen[place] || e.m.Meter.Exhausted() {
		return
	}
	if e.seen == nil {
		e.seen = map[*value.Sym]bool{}
	}
	e.seen[place] = true
	old := e.m.Read(place)
	var from *Origin
	if s := old.Sym(); s != nil {
		from = e.m.origins[s.Top()]
	}
	if e.callee != nil {
		from = &Origin{e.callee, from}
	}
	fresh := e.m.Unknown(place.Type, value.Escaped, from)
	e.m.keepIdentity(fresh.Sym(), place, old)
	if e.inHolder && old.Sym() == place && e.m.Original(place) != nil {
		e.m.originals[fresh.Sym()] = e.m.Original(place) // what the holder's methods store there has its records
	}
	if place.Step.Kind == value.Deref && place.Parent != nil && e.m.heap.get(place) == nil {
		mark(e.m.written, place)
		e.m.renamed[place] = append(e.m.renamed[place], renaming{e.m.Block, fresh})
	} else {
		e.m.Write(place, fresh)
	}
	if old.Sym() == place || hasEscaped(old) {
		outer := e.inHolder
		e.inHolder = outer || place.Type != nil && e.m.Shapes.IsHolder(place.Type)
		for _, part := range old.Sym().Children { // only what has been read can be known
			e.input(part)
		}
		e.inHolder = outer
	} else {
		e.value(old)
	}
}

// AfterEscape is Value.AfterEscape, but for the embedded pointers of a struct in an interface. Its methods rely on those, so they stay set.
func AfterEscape(before *value.Value) *value.Value {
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

// IsBlank reports whether a place holds nothing but constants.
func (m *Memory) IsBlank(place *value.Sym) bool {
	return !m.Read(place).Contains(func(v *value.Value) bool { return v.Open() || v.Set || len(v.Refs)+len(v.Holds)+len(v.Funcs) > 0 })
}

// NoteDecoded says of a place that has just escaped that it went to a decoder alone.
func (m *Memory) NoteDecoded(place *value.Sym) {
	if fresh := m.Read(place); hasEscaped(fresh) {
		fresh.Sym().Root.Gap = value.Decoded
	}
}
