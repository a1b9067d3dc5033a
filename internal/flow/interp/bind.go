package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A binding translates a callee's summary into the terms of one call.
type binding struct {
	f        *frame
	call     *call
	name     string // of the callee
	callee   *summary.Summary
	typeArgs []types.Type
	variable string // that the callee was read from
	// fixed holds the element that an Elem step stands for, and its key, while the elements are gone through.
	fixed  map[*value.Sym]value.Held
	values map[*value.Value]*value.Value
	ids    map[int]int
	// updated holds the callee's Updates as this call's options leave them.
	updated []value.Held
	// renames says that the callee's instances are new ones for each call.
	renames bool
}

func (f *frame) bind(c *call, name string, code *summary.Function, s *summary.Summary) *binding {
	b := &binding{f: f, call: c, name: name, callee: s, typeArgs: code.TypeArgs, variable: code.Variable}
	b.renames = c.instr != nil && !code.Literal
	if code.Literal {
		for _, param := range s.TypeParams {
			b.typeArgs = append(b.typeArgs, param)
		}
	}
	return b
}

// apply does what a summary says, and returns the results.
func (f *frame) apply(c *call, name string, code *summary.Function, callee Callee) []*value.Value {
	s := callee.Summary
	if s == nil {
		return nil
	}
	if s.Encodes() || len(s.Stores) == 0 {
		f.stores.flushStores()
	}
	b := f.bind(c, name, code, s)
	b.renames = b.renames && !callee.Recursive
	b.applyUpdates()
	if f.final {
		b.applyHoles()
		b.inheritCut()
	}
	if c.holesOnly {
		return nil
	}
	results := make([]*value.Value, len(s.Results))
	for i, result := range s.Results {
		results[i] = b.value(result)
	}
	blank := b.blankTargets()
	b.applyEffects(callee.origin(code), func(v *value.Value) *value.Value { return v })
	for _, place := range blank {
		f.mem.NoteDecoded(place)
	}
	b.fillTargets()
	b.assumeReturned()
	return results
}

// assumeReturned adds what the callee has checked to the conditions that hold from here on.
func (b *binding) assumeReturned() {
	if len(b.callee.Returns) == 0 || len(b.call.when) > 0 || b.f.stores.unordered {
		return
	}
	follows, _ := b.when(b.callee.Returns)
	if when, ok := b.f.mem.When.And(follows); ok {
		b.f.guards.note(follows)
		b.f.mem.When = when
	}
}

// applyHoles does what the summary says of sinks and slots.
func (b *binding) applyHoles() {
	for _, h := range b.callee.Holes {
		b.applyHole(h)
	}
	for _, deferred := range b.callee.Calls {
		b.resume(deferred)
	}
	for _, s := range b.callee.Stores {
		b.applyStore(s)
	}
}

func (b *binding) applyEffects(callee types.Object, written func(*value.Value) *value.Value) {
	// All is read from the heap as the callee found it.
	var escaping, writes []*value.Value
	for _, s := range b.callee.Escapes {
		escaping = append(escaping, b.sym(s).Value)
	}
	for _, w := range b.callee.Writes {
		if through := b.sym(w.Through).Value; b.f.mem.MayBeSeveralNodes(through) {
			escaping = append(escaping, through) // to write the sum of them all into each would soon make each node any other
		} else {
			writes = append(writes, through, written(b.value(w.Value)))
		}
	}
	b.f.mem.Escape(callee, escaping...)
	for pair := range slices.Chunk(writes, 2) {
		b.f.mem.Store(pair[0], pair[1])
	}
}

// release hands a func to code that is not in view, which may call it. to is that code if it could be analyzed.
func (f *frame) release(fn value.Func, to types.Object) {
	if f.past(bound.NestedCallbacks, f.depth) {
		return
	}
	f.depth++
	defer func() { f.depth-- }()
	code := summary.CodeOf(fn)
	if !code.Literal {
		f.mayBeCalled(fn)
		for _, receiver := range fn.Bound {
			f.mem.Escape(to, receiver.Value)
		}
		return
	}
	f.exits.uncalled = slices.DeleteFunc(f.exits.uncalled, func(other value.Func) bool { return other.Code == fn.Code })
	c, _ := call{}.with(fn.Bound, fn.When)
	b := f.bind(c, "", code, code.Load())
	if f.final {
		f.stores.atAnyTime(b.applyHoles)
	}
	b.applyEffects(nil, func(v *value.Value) *value.Value {
		if len(v.Parts)+len(v.Holds)+len(v.Refs) > 0 {
			return v
		}
		return f.mem.Join(v, value.Any) // it may not have run yet
	})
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
	if s != nil && s.Root.Kind == value.Updated {
		s = b.argumentOf(s)
	}
	if s != nil && s.Root.Kind == value.Param && s.Root.N < len(b.call.args) {
		site.Pos, site.Arg = b.call.args[s.Root.N].site.Pos, b.call.args[s.Root.N].site.Arg
	}
	if site.Callee == "" {
		site.Callee = b.name
	}
	return site
}
