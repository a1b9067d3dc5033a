package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// sym returns the caller's value for one of the callee's Syms.
func (b *binding) sym(s *value.Sym) value.Held {
	if h, ok := b.fixed[s]; ok {
		return h
	}
	switch {
	case s.Step.Kind == value.Field && s.Parent.Step.Kind == value.Deref && s.Parent.Parent != nil:
		return b.fieldBehind(s.Parent.Parent, s.Step)
	case s.Parent != nil:
		return b.f.part(b.sym(s.Parent), b.step(s.Step))
	case s.Root.Kind == value.TypeArg && s.Root.N < len(b.typeArgs):
		if arg := b.f.guards.typeArg(b.typeArgs[s.Root.N]); arg != nil {
			return value.Held{Value: value.Of(arg)}
		}
		return value.Held{Type: b.typeArgs[s.Root.N], Value: value.Any}
	case s.Root.Kind == value.Param && s.Root.N < len(b.call.args):
		return b.call.args[s.Root.N].Held
	case s.Root.Kind == value.Updated && s.Root.N < len(b.updated):
		return b.updated[s.Root.N]
	case s.Root.Kind == value.Slot:
		slot := b.f.mem.Slot(b.path(s.Root.Path), s.Type)
		return value.Held{Type: slot.Type, Value: value.Of(slot)}
	}
	return value.Held{Value: value.Any}
}

// fieldBehind is sym for a field of what one of the callee's pointers points to.
func (b *binding) fieldBehind(ref *value.Sym, field value.Step) value.Held {
	pointer := b.sym(ref)
	if len(pointer.Value.Refs)+len(pointer.Value.From) < 2 {
		return b.f.part(b.f.part(pointer, value.Pointee), field)
	}
	t := field.Type(value.Pointee.Type(pointer.Type))
	return value.Held{Type: t, Value: memory.Typed(b.f.mem.LoadField(memory.Typed(pointer.Value, pointer.Type), field), t)}
}

// path returns the caller's name for a path. An instance that the callee makes is named after this call too.
func (b *binding) path(path slotpath.Path) slotpath.Path {
	root := path.Root()
	if root.Is(slotpath.KeyedBy) {
		return path.WithRoot(b.withKey(root))
	}
	if !b.renames || !root.IsInstance() {
		return path
	}
	if _, depth := root.Allocation(); bound.InstanceDepth.Past(depth + 1) {
		return path
	}
	return path.WithRoot(root.Then(slotpath.Step{Kind: slotpath.Returned, Name: b.f.run.instanceName(b.call.instr)}))
}

// step keeps the callee's loops apart from the caller's, and fills in a key that is an argument.
func (b *binding) step(step value.Step) value.Step {
	switch step.Kind {
	case value.Elem, value.Key, value.Opaque:
		if b.ids == nil {
			b.ids = map[int]int{}
		}
		if b.ids[step.N] == 0 {
			b.ids[step.N] = -b.f.mem.NewID()
		}
		step.N = b.ids[step.N]
	case value.EntryAt:
		if entry := b.entryStep(step); entry.Kind != value.Elem {
			return entry
		}
		return value.PickedElem
	}
	return step
}

// when returns the caller's condition for one of the callee's; ok is false if it cannot hold.
func (b *binding) when(w value.When) (all value.When, ok bool) {
	all = b.call.when
	for _, c := range w {
		follows, possible := b.condition(c)
		if !possible {
			return nil, false
		}
		all, ok = all.And(follows)
		if !ok {
			return nil, false
		}
	}
	return all, true
}

// condition is like when for one condition.
func (b *binding) condition(c *value.Cond) (follows value.When, ok bool) {
	if guard := c.Sym.After(value.Opaque); guard != nil {
		return b.opaqueGuard(guard, c), true
	}
	subject := b.sym(c.Sym)
	if subject.Value.Unknown == value.Guarded {
		return nil, false
	}
	follows, ok = b.f.mem.Table.Assume(subject.Value, subject.Type, *c)
	if each := c.Sym.After(value.Elem); each != nil && b.fixed[each].Value == nil && len(c.In) > 0 {
		return nil, ok // that one element is a key, say, tells nothing of the others
	}
	return follows, ok
}

func (b *binding) opaqueGuard(guard *value.Sym, c *value.Cond) (follows value.When) {
	subjects := b.f.guards.contents(b.sym(guard.Parent).Value)
	if reg := b.argument(guard).reg; reg != nil && guard.Parent.IsParam() {
		subjects = b.f.inspection.inspected(reg)
	}
	for _, subject := range subjects {
		if asked := subject.Child(b.step(guard.Step)); asked != nil {
			follows, _ = follows.And(value.When{{Sym: asked, In: c.In, Not: c.Not}})
		}
	}
	return follows
}

// value returns the caller's value for one in the summary. What it points to is put into the heap.
func (b *binding) value(v *value.Value) *value.Value {
	if v.IsShared() {
		return v
	}
	if b.values == nil {
		b.values = map[*value.Value]*value.Value{}
	}
	if b.values[v] == nil {
		b.values[v] = b.translate(v)
	}
	return b.values[v]
}

func (b *binding) translate(v *value.Value) *value.Value {
	if !b.f.mem.Spend(8) {
		return value.Any
	}
	if v.Sym() != nil && !v.Given && v.Instance.IsZero() {
		return b.input(v.From[0])
	}
	pointee := v.Listed(value.Pointee)
	out := &value.Value{Unknown: v.Unknown, Set: v.Set && pointee == nil, Given: v.Given}
	if v.Unknown == value.Decoded {
		out = b.decoded(out)
	}
	for _, c := range v.Consts {
		if when, ok := b.when(c.When); ok {
			out.Consts = append(out.Consts, value.Const{Text: c.Text, When: when})
		}
	}
	for _, fn := range v.Funcs {
		if when, ok := b.when(fn.When); ok {
			bound := make([]value.Held, len(fn.Bound))
			for i, h := range fn.Bound {
				bound[i] = value.Held{Type: b.typeOf(h.Type), Value: b.value(h.Value)}
			}
			out.Funcs = append(out.Funcs, value.Func{Code: b.instantiated(summary.CodeOf(fn)), Bound: bound, When: when})
		}
	}
	for _, h := range v.Holds {
		if when, ok := b.when(h.When); ok {
			out = b.f.mem.Join(out, box(value.Held{Type: b.typeOf(h.Type), Value: b.value(h.Value), When: when, Checked: h.Checked}))
		}
	}
	for _, in := range v.From {
		out = b.f.mem.Join(out, b.input(in))
	}
	for _, p := range v.Parts {
		if p.Step != value.Pointee {
			out = out.With(b.partStep(p.Step), b.value(p.Value))
		}
	}
	if pointee != nil {
		out = b.f.mem.Join(out, b.f.mem.Allocate(nil, b.value(pointee)))
	}
	if !v.Instance.IsZero() {
		out = b.f.mem.Named(out, b.path(v.Instance))
	}
	return out
}

func (b *binding) partStep(step value.Step) value.Step {
	if step.Kind == value.EntryAt {
		return b.step(step)
	}
	return step
}

// box is like value.Box for a type that may have turned out to be an interface.
func box(h value.Held) *value.Value {
	typeMatters := codec.IsLive(h.Type) && h.Value.Open() // an unknown error is still an error
	if shape.IsInterface(h.Type) && !typeMatters {
		return h.Value.Under(h.When)
	}
	return &value.Value{Holds: []value.Held{h}}
}

func (b *binding) input(in value.Input) *value.Value {
	if each := in.Sym.After(value.Elem); each != nil && len(in.When) > 0 && b.fixed[each].Value == nil {
		// The condition may hold for one element and not for the next.
		v := value.None
		b.eachElement(each, b.sym(each.Parent), func(value.Part) { v = b.f.mem.Join(v, b.input(in)) })
		return v
	}
	when, ok := b.when(in.When)
	if !ok {
		return value.None
	}
	if in.Sym.Step.Kind == value.Deref && in.Sym.Parent != nil {
		if t := b.sym(in.Sym.Parent).Type; t != nil && shape.Is[*types.Chan](t) {
			b.shareHolders(in.Sym.Chain()) // a channel delivers what is sent later
		}
	}
	return b.sym(in.Sym).Value.Under(when)
}

// eachElement calls f with an Elem or Tail Sym fixed to each element of a container's content in turn.
func (b *binding) eachElement(s *value.Sym, content value.Held, f func(value.Part)) {
	if b.fixed == nil {
		b.fixed = map[*value.Sym]value.Held{}
	}
	step, key := b.step(s.Step), s.Parent.Child(value.Step{Kind: value.Key, N: s.Step.N})
	for _, p := range content.Value.Elements(step) {
		t := partType(content.Type, step)
		b.fixed[s] = value.Held{Type: t, Value: memory.Typed(p.Value, t)}
		if text, ok := p.Step.Key(); ok {
			b.fixed[key] = value.Held{Value: value.Constant(text)}
		}
		f(p)
		delete(b.fixed, key)
	}
	delete(b.fixed, s)
}
