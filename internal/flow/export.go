package flow

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

func (p *Package) export() {
	for _, u := range p.units {
		if sig := u.signature(); p.own && sig != nil && sig.Recv() == nil && u.obj.Exported() && sig.Results().Len() > 0 && p.hasSwitchedMethod(sig.Results().At(0).Type()) {
			p.want(u)
		}
	}
	facts := map[types.Object]summary.ObjectFact{}
	for _, u := range p.units {
		if u.summary == nil || p.stated(u.obj) != nil {
			continue
		}
		if u.signature() == nil {
			p.exportVariables(u, facts)
		} else if s := p.forImporters(u); s != nil && u.obj.Exported() {
			facts[u.obj] = p.factOf(s)
		}
	}
	for obj := range p.options.Directives.Sinks {
		if obj.Pkg() == p.pass.Pkg {
			facts[obj] = p.factOf(p.stated(obj))
		}
	}
	p.exportStores(facts)
	p.exportUnset(facts)
	for _, u := range p.units {
		for _, field := range p.rendered(u) {
			facts[field] = summary.ObjectFact{Active: true}
		}
	}
	for obj := range p.options.Directives.Ignored {
		fact := facts[obj]
		fact.Ignored = true
		facts[obj] = fact
	}
	for obj, fact := range facts {
		p.pass.ExportObjectFact(obj, &fact)
	}
	for _, impl := range p.implementations() {
		var shared summary.Summary
		if s := p.summaryOf(impl.fn); s != nil {
			shared.Holes = s.Holes
			shared.Calls = slices.DeleteFunc(slices.Clone(s.Calls), func(c summary.Call) bool { return c.Method.Name != impl.Method.Name })
		}
		if shared.Encodes() {
			impl.Summary = p.text(&shared)
		} else if !p.own {
			// One that does not encode speaks for all of its name, which keeps a dependency's list short.
			impl.Type, impl.Method.Siblings, impl.Sketch = "", "", summary.SketchOf(impl.Method.Siblings)
		}
		p.Program.Implementations = append(p.Program.Implementations, impl.Implementation)
	}
}

func (p *Package) text(s *summary.Summary) string {
	return summary.Encode(s, p.ignored, func(method *types.Func) *summary.Summary {
		if method.Pkg() == nil || inStandard(method) {
			return nil
		}
		return p.summaryOf(method)
	})
}

func (p *Package) factOf(s *summary.Summary) summary.ObjectFact {
	return summary.ObjectFact{Summary: p.text(s), Active: s.Encodes() || len(s.Stores) > 0 || s.Yields()}
}

// forImporters returns the part of a function's summary that is worth a fact, or nil.
func (p *Package) forImporters(u *unit) *summary.Summary {
	s := *u.summary
	s.Holes = slices.DeleteFunc(slices.Clone(s.Holes), p.throughPlace)
	s.Results = slices.Clone(s.Results)
	worth := s.Encodes() || len(s.Stores) > 0
	for i, result := range s.Results {
		t := u.signature().Results().At(i).Type()
		if u.wanted && p.informs(t, result) {
			if worth = true; !p.own && isAbstract(t) && !dispatches(t) {
				s.Results[i] = result.Map(func(*value.Value) *value.Value { return value.Any })
			}
		} else if from := result.Sym(); from == nil || from.Parent != nil {
			s.Results[i] = value.Any
		}
	}
	for _, w := range s.Writes {
		worth = worth || u.wanted && w.Value.Mentions(func(from *value.Sym) bool {
			return from.Root.N != w.Through.Root.N && from.Type != nil && holdsAny(from.Type)
		})
	}
	if !worth {
		return nil
	}
	return &s
}

func (p *Package) throughPlace(h summary.Hole) bool {
	if h.In == nil || h.TypeParam > 0 {
		return false
	}
	at := h.In.After(value.Field)
	if at == nil || at.Step.FieldOf(at.Parent.Type) == nil {
		return false
	}
	pl := p.places[at.Step.FieldOf(at.Parent.Type).Origin()]
	return pl != nil && pl.active && pl.agreed
}

// informs reports whether a value tells an importer more than its type does.
func (p *Package) informs(t types.Type, v *value.Value) (informs bool) {
	if made, _ := v.Constant(); made == textLogger || made == jsonLogger {
		return true
	}
	if p.own && len(v.Parts) > 0 && p.hasSwitchedMethod(t) {
		return true
	}
	if !p.carries(t) && !isAbstract(t) && !configures(t) {
		return false
	}
	v.Visit(func(v *value.Value) bool {
		informs = informs ||
			slices.ContainsFunc(v.From, func(in value.Input) bool {
				return in.Sym.Parent == nil && in.Sym.Type != nil && (holdsAny(in.Sym.Type) || dispatches(in.Sym.Type))
			}) ||
			slices.ContainsFunc(v.Funcs, func(fn value.Func) bool { return fn.Code.(*summary.Function).Load().Encodes() }) ||
			slices.ContainsFunc(v.Holds, func(h value.Held) bool {
				return p.carries(t) || showsFields(h.Type) || dispatches(t) || p.hasEncodingMethod(h.Type)
			})
		return !informs
	})
	return informs
}

func (p *Package) hasEncodingMethod(t types.Type) bool {
	return p.hasMethod(t, (*summary.Summary).Encodes)
}

// hasSwitchedMethod reports whether a field of t decides what one of its methods encodes.
func (p *Package) hasSwitchedMethod(t types.Type) bool {
	onReceiver := func(c value.Cond) bool { return isParam(c.Sym) && c.Sym.Root.N == 0 && c.Sym.After(value.Field) != nil }
	return p.hasMethod(t, func(s *summary.Summary) bool {
		return s != nil && slices.ContainsFunc(s.Holes, func(h summary.Hole) bool { return p.awake(h) && slices.ContainsFunc(h.When, onReceiver) })
	})
}

func (p *Package) hasMethod(t types.Type, test func(*summary.Summary) bool) bool {
	if named, ok := types.Unalias(pointee(t)).(*types.Named); ok && !isStandard(named) {
		for method := range named.Methods() {
			if test(p.summaryOf(method.Origin())) {
				return true
			}
		}
	}
	return false
}

func (p *Package) exportVariables(u *unit, facts map[types.Object]summary.ObjectFact) {
	for _, name := range u.node.(*ast.ValueSpec).Names {
		if g, ok := p.pass.TypesInfo.Defs[name].(*types.Var); ok && g.Exported() && u.wanted {
			if v := p.valueOf(g); v != nil && p.informs(g.Type(), v) {
				facts[g] = p.factOf(&summary.Summary{Results: []*value.Value{v}})
			}
		}
	}
}

// exportStores tells of this package's own fields by their facts, and of others' by the program's.
func (p *Package) exportStores(facts map[types.Object]summary.ObjectFact) {
	stores := maps.Clone(p.ownStores())
	if len(stores) == 0 {
		return
	}
	text := func(v *value.Value) string {
		if v.Open() {
			v = value.Any
		}
		return p.text(&summary.Summary{Results: []*value.Value{v}})
	}
	p.eachField(func(owner types.Type, field *types.Var) {
		key := fieldKey(owner, field)
		if v := stores[key]; v != nil && !v.IsNone() && field.Exported() && isAbstract(field.Type()) {
			facts[field] = summary.ObjectFact{Summary: text(v)}
		}
		delete(stores, key)
	})
	for _, key := range slices.Sorted(maps.Keys(stores)) {
		if !stores[key].IsNone() {
			p.Program.Stored = append(p.Program.Stored, summary.Stored{Field: key, Summary: text(stores[key])})
		}
	}
}
