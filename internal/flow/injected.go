package flow

import (
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/typename"
	"github.com/serialvet/serialvet/internal/value"
)

// An implementation is a method of one of this package's types that could be a sink.
type implementation struct {
	summary.Implementation
	fn *types.Func
}

// callInjected applies what all the implementations of a method do, and reports whether they agree on anything.
func (f *frame) callInjected(c *call, receiver *value.Value, m summary.Method) bool {
	// A function that only hands its own arguments to one another leaves the choice to its callers.
	if s := receiver.Sym(); s != nil && isParam(s) && s.Parent == nil && f.fn.Parent() == nil && f.onlyPassesOn(c) {
		return false
	}
	// Nor does a decorator learn anything from the others: it is one of them.
	if f.unit.obj.Name() == m.Name && f.receiver() != nil && len(f.sum.Holes) > 0 && f.onlyPassesOn(c) {
		return false
	}
	var s *summary.Summary
	if f.injected != nil {
		s = f.injectedSummary(m)
	}
	if q := (question{method: m, answered: s != nil}); !slices.Contains(f.out.questions, q) {
		f.out.questions = append(f.out.questions, q)
	}
	if s == nil {
		return false
	}
	if f.final {
		c, _ = c.with([]value.Held{{Value: value.Any}}, nil)
		(&binding{frame: f, call: c, name: c.site.Callee, callee: s}).applyHoles()
	}
	return true
}

func (f *frame) onlyPassesOn(c *call) bool {
	return !slices.ContainsFunc(c.args, func(arg argument) bool { return f.mayBeBad(arg) && !passesOn(arg.Value) })
}

// implementations returns the methods of this package's types that could be sinks, tests and mocks aside.
func (p *Package) implementations() []implementation {
	if p.methods != nil || isStandardPackage(p.pass.Pkg) || isMock(p.pass.Pkg.Name()) {
		return p.methods
	}
	p.methods = []implementation{}
	scope := p.pass.Pkg.Scope()
	for _, name := range scope.Names() {
		obj, ok := scope.Lookup(name).(*types.TypeName)
		if !ok || obj.IsAlias() || types.IsInterface(obj.Type()) || isMock(name) || !mayImplement(obj.Type().(*types.Named), p.own) || p.InTest(obj.Pos()) {
			continue
		}
		set := types.NewMethodSet(types.NewPointer(obj.Type()))
		var names []string
		for method := range set.Methods() {
			names = append(names, method.Obj().Name())
		}
		siblings := strings.Join(names, " ")
		for method := range set.Methods() {
			// One that is promoted from an interface passes its argument on.
			if fn := method.Obj().(*types.Func); sinkLike(fn.Type()) && !types.IsInterface(fn.Signature().Recv().Type()) {
				m := summary.Method{Name: fn.Name(), Signature: typename.Key(fn.Type()), Siblings: siblings}
				p.methods = append(p.methods, implementation{summary.Implementation{Type: typename.Key(obj.Type()), Method: m}, fn.Origin()})
			}
		}
	}
	return p.methods
}

func mayImplement(t *types.Named, byEmbedding bool) bool {
	for method := range t.Methods() {
		if sinkLike(method.Type()) {
			return true
		}
	}
	if structure, ok := t.Underlying().(*types.Struct); ok && byEmbedding {
		for field := range structure.Fields() {
			if inner, ok := types.Unalias(pointee(field.Type())).(*types.Named); ok && field.Embedded() && mayImplement(inner, false) {
				return true
			}
		}
	}
	return false
}

func isMock(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "mock") || strings.Contains(name, "fake") || strings.HasPrefix(name, "stub") || strings.HasSuffix(name, "stub")
}

func implements(impl summary.Implementation, m summary.Method) bool {
	if impl.Method.Name != m.Name || impl.Method.Signature != m.Signature {
		return false
	}
	if impl.Type == "" {
		return impl.Sketch.MayHold(summary.SketchOf(m.Siblings))
	}
	has := strings.Fields(impl.Method.Siblings)
	return !slices.ContainsFunc(strings.Fields(m.Siblings), func(name string) bool { return !slices.Contains(has, name) })
}

// injectedSummary returns the holes that every implementation of a method in view has, or nil.
func (p *Package) injectedSummary(m summary.Method) *summary.Summary {
	if s, done := p.injected[m]; done {
		return s
	}
	var all []*summary.Summary
	for _, impl := range p.implementations() {
		if implements(impl.Implementation, m) {
			all = append(all, p.summaryOf(impl.fn))
		}
	}
	for _, program := range p.inView {
		if program.Overflow {
			all = append(all, nil)
		}
		for _, impl := range program.Implementations {
			if implements(impl, m) {
				all = append(all, p.decoder.Decode(impl.Summary))
			}
		}
	}
	p.injected[m] = agreement(all, m)
	return p.injected[m]
}

func agreement(all []*summary.Summary, m summary.Method) *summary.Summary {
	first := slices.IndexFunc(all, func(s *summary.Summary) bool { return s != nil && len(s.Holes) > 0 })
	if first < 0 || slices.Contains(all, nil) {
		return nil
	}
	agreed := newStatedSink(nil)
	for _, h := range all[first].Holes {
		if h.In == nil || h.In.Root.N == 0 {
			continue
		}
		h.In, h.When, h.TypeParam = agreed.adopt(h.In), nil, 0
		if !slices.ContainsFunc(all, func(s *summary.Summary) bool { return !agreed.shares(s, &h, m) }) {
			agreed.AddHole(h)
		}
	}
	if len(agreed.Holes) == 0 {
		return nil
	}
	return &agreed.Summary
}

// adopt returns another summary's Sym in this one's terms.
func (s *statedSink) adopt(other *value.Sym) *value.Sym {
	if other.Parent == nil {
		return s.param(other.Root.N)
	}
	step := other.Step
	if step.Kind == value.Elem || step.Kind == value.Key {
		step.N = 0
	}
	return s.adopt(other.Parent).Child(step)
}

// shares reports whether an implementation has a hole too, and adds its guards; or passes the argument to the same method.
func (s *statedSink) shares(impl *summary.Summary, h *summary.Hole, m summary.Method) bool {
	sameArgument := func(other summary.Hole) bool { return other.In != nil && other.In.Root.N == h.In.Root.N }
	if slices.ContainsFunc(impl.Holes, func(other summary.Hole) bool { return sameArgument(other) && other.Codec != h.Codec }) {
		return false
	}
	for _, other := range impl.Holes {
		if sameArgument(other) && other.Mode == h.Mode && other.Logger == h.Logger && other.Whole == h.Whole && s.adopt(other.In) == h.In {
			ok := true
			for _, c := range other.When {
				if ok && isParam(c.Sym) && c.Sym.Root.N > 0 {
					c.Sym = s.adopt(c.Sym)
					h.When, ok = h.When.And(value.When{c})
				}
			}
			h.Escaped = h.Escaped || other.Escaped
			return ok
		}
	}
	return slices.ContainsFunc(impl.Calls, func(c summary.Call) bool {
		n := h.In.Root.N
		return c.Method.Name == m.Name && n <= len(c.Args) && c.Args[n-1].Value.Sym() != nil && s.adopt(c.Args[n-1].Value.Sym()) == s.param(n)
	})
}
