package flow

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// A binding translates a callee's summary into the terms of one call.
type binding struct {
	*frame
	call     *call
	name     string // of the callee
	callee   *summary.Summary
	typeArgs []types.Type
	variable string // that the callee was read from
	// fixed holds the element that an Elem step stands for, and its key, while the elements are gone through.
	fixed  map[*value.Sym]value.Held
	values map[*value.Value]*value.Value
	ids    map[int]int
}

func (f *frame) bind(c *call, name string, code *summary.Function, s *summary.Summary) *binding {
	b := &binding{frame: f, call: c, name: name, callee: s, typeArgs: code.TypeArgs, variable: code.Variable}
	if code.Literal {
		for _, param := range s.TypeParams {
			b.typeArgs = append(b.typeArgs, param)
		}
	}
	return b
}

// apply does what a summary says, and returns the results.
func (f *frame) apply(c *call, name string, code *summary.Function, s *summary.Summary) []*value.Value {
	if s == nil {
		return nil
	}
	b := f.bind(c, name, code, s)
	if f.final {
		b.applyHoles()
	}
	if c.holesOnly {
		return nil
	}
	results := make([]*value.Value, len(s.Results))
	for i, result := range s.Results {
		results[i] = b.value(result)
	}
	b.applyEffects(f.unitOf(code.Object), func(v *value.Value) *value.Value { return v })
	return results
}

func (b *binding) applyHoles() {
	for _, h := range b.callee.Holes {
		b.applyHole(h)
	}
	for _, deferred := range b.callee.Calls {
		b.resume(deferred)
	}
	for _, s := range b.callee.Stores {
		b.storeInField(s.Field, b.value(s.Value))
	}
}

func (b *binding) applyEffects(callee *unit, written func(*value.Value) *value.Value) {
	// All is read from the heap as the callee found it.
	var escaping, writes []*value.Value
	for _, s := range b.callee.Escapes {
		escaping = append(escaping, b.sym(s).Value)
	}
	for _, w := range b.callee.Writes {
		writes = append(writes, b.sym(w.Through).Value, written(b.value(w.Value)))
	}
	b.escape(callee, escaping...)
	for pair := range slices.Chunk(writes, 2) {
		b.store(pair[0], pair[1])
	}
}

// release hands a func to code that is not in view, which may call it.
func (f *frame) release(fn value.Func, to *unit) {
	code := fn.Code.(*summary.Function)
	if f.depth++; f.depth < maxHops && code.Literal && code.Load() != nil {
		f.idle = slices.DeleteFunc(f.idle, func(idle value.Func) bool { return idle.Code == fn.Code })
		c, _ := call{}.with(fn.Bound, fn.When)
		b := f.bind(c, "", code, code.Load())
		if f.final {
			b.applyHoles()
		}
		b.applyEffects(nil, func(v *value.Value) *value.Value {
			if len(v.Parts)+len(v.Holds)+len(v.Refs) > 0 {
				return v
			}
			return b.join(v, value.Any) // it may not have run yet
		})
	} else if f.depth < maxHops {
		for _, bound := range fn.Bound {
			f.escape(to, bound.Value)
		}
	}
	f.depth--
}

// route returns the functions after the site's callee on the way to an encoder.
func (b *binding) route(rest []string) []string {
	if b.call.site.Callee == "" || b.name == b.call.site.Callee && len(b.call.route) == 0 {
		return rest
	}
	return slices.Concat(b.call.route, []string{b.name}, rest)
}

func (b *binding) siteOf(s *value.Sym) summary.Site {
	site := b.call.site
	if s != nil && isParam(s) && s.Root.N < len(b.call.args) {
		site.Pos, site.Arg = b.call.args[s.Root.N].site.Pos, b.call.args[s.Root.N].site.Arg
	}
	if site.Callee == "" {
		site.Callee = b.name
	}
	return site
}

// sym returns the caller's value for one of the callee's Syms.
func (b *binding) sym(s *value.Sym) value.Held {
	if h, ok := b.fixed[s]; ok {
		return h
	}
	switch {
	case s.Parent != nil:
		return b.part(b.sym(s.Parent), b.step(s.Step))
	case s.Root.Kind == value.TypeArg && s.Root.N < len(b.typeArgs):
		if arg := b.typeArg(b.typeArgs[s.Root.N]); arg != nil {
			return value.Held{Value: value.Of(arg)}
		}
		return value.Held{Type: b.typeArgs[s.Root.N], Value: value.Any}
	case s.Root.Kind == value.Param && s.Root.N < len(b.call.args):
		return b.call.args[s.Root.N].Held
	}
	return value.Held{Value: value.Any}
}

// step keeps the callee's loops apart from the caller's, and fills in a key that is an argument.
func (b *binding) step(step value.Step) value.Step {
	switch step.Kind {
	case value.Elem, value.Key, value.Asked:
		if b.ids == nil {
			b.ids = map[int]int{}
		}
		if b.ids[step.N] == 0 {
			b.ids[step.N] = -b.newID()
		}
		step.N = b.ids[step.N]
	case value.EntryAt:
		if step.N < len(b.call.args) {
			return b.entryStep(b.call.args[step.N].Value)
		}
		return value.AnyElem
	}
	return step
}

// when returns the caller's condition for one of the callee's; ok is false if it cannot hold.
func (b *binding) when(w value.When) (all value.When, ok bool) {
	all = b.call.when
	for _, c := range w {
		var follows value.When
		if asked := c.Sym.After(value.Asked); asked != nil {
			follows = b.asked(asked, c)
		} else if subject := b.sym(c.Sym); subject.Value.Unknown == value.Guarded {
			return nil, false
		} else if follows, ok = b.table.Assume(subject.Value, subject.Type, c); !ok {
			return nil, false
		} else if each := c.Sym.After(value.Elem); each != nil && b.fixed[each].Value == nil && len(c.In) > 0 {
			continue // that one element is a key, say, tells nothing of the others
		}
		if all, ok = all.And(follows); !ok {
			return nil, false
		}
	}
	return all, true
}

func (b *binding) asked(asked *value.Sym, c value.Cond) (follows value.When) {
	subjects := b.contents(b.sym(asked.Parent).Value)
	if n := asked.Root.N; asked.Parent.Parent == nil && isParam(asked) && n < len(b.call.args) && b.call.args[n].reg != nil {
		subjects = b.inspected(b.call.args[n].reg)
	}
	for _, subject := range subjects {
		if c.Sym = subject.Child(b.step(asked.Step)); c.Sym != nil {
			follows, _ = follows.And(value.When{c})
		}
	}
	return follows
}

// value returns the caller's value for one in the summary. What it points to is put into the heap.
func (b *binding) value(v *value.Value) *value.Value {
	if v == value.Any || v == value.Zero || v == value.Empty || v == value.None {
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
	b.spend(8)
	pointee := v.Listed(value.Pointee)
	out := &value.Value{Unknown: v.Unknown, Set: v.Set && pointee == nil, Given: v.Given}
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
			out.Funcs = append(out.Funcs, value.Func{Code: fn.Code, Bound: bound, When: when})
		}
	}
	for _, h := range v.Holds {
		if when, ok := b.when(h.When); ok {
			out = b.join(out, box(b.typeOf(h.Type), b.value(h.Value), when))
		}
	}
	for _, in := range v.From {
		out = b.join(out, b.input(in))
	}
	for _, p := range v.Parts {
		if p.Step != value.Pointee {
			out = out.With(b.partStep(p.Step), b.value(p.Value))
		}
	}
	if pointee != nil {
		out = b.join(out, b.allocate(nil, b.value(pointee)))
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
func box(t types.Type, v *value.Value, when value.When) *value.Value {
	if isInterface(t) && (isAny(t) || isAbstract(t) || !v.Open()) {
		return v.Under(when)
	}
	return &value.Value{Holds: []value.Held{{Type: t, Value: v, When: when}}}
}

func (b *binding) input(in value.Input) *value.Value {
	if each := in.Sym.After(value.Elem); each != nil && len(in.When) > 0 && b.fixed[each].Value == nil {
		// The condition may hold for one element and not for the next.
		v := value.None
		b.eachElement(each, b.sym(each.Parent), func(value.Part) { v = b.join(v, b.input(in)) })
		return v
	}
	when, ok := b.when(in.When)
	if !ok {
		return value.None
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
		b.fixed[s] = value.Held{Type: step.Type(content.Type), Value: p.Value}
		if text, ok := p.Step.Key(); ok {
			b.fixed[key] = value.Held{Value: value.Constant(text)}
		}
		f(p)
		delete(b.fixed, key)
	}
	delete(b.fixed, s)
}
