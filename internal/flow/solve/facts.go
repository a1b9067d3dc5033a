package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// Encoder returns the Encoder for the package's facts.
func (s *Solution) Encoder() summary.Encoder {
	return summary.Encoder{Ignored: s.solver.catalog.Ignored, MayFail: s.Package.Walker.MayFail, Method: func(method *types.Func) *summary.Summary {
		if shape.InStandard(method) {
			return nil
		}
		return s.solver.summaryOf(method)
	}}
}

// Facts returns what importers are to learn of the package's functions and variables.
func (s *Solution) Facts() map[types.Object]summary.ObjectFact {
	solver, encoder := s.solver, s.Encoder()
	facts := map[types.Object]summary.ObjectFact{}
	export := func(obj types.Object, sum *summary.Summary) {
		facts[obj] = summary.ObjectFact{Summary: encoder.Encode(sum), Active: sum.Acts() || sum.Yields()}
	}
	for _, u := range solver.analyzed() {
		d := u.job.Decl
		if u.summary == nil || solver.catalog.Stated(d.Object) != nil {
			continue
		}
		for _, a := range u.result.Assigned {
			if g := a.Variable; g.Exported() && facts[g].Summary == "" {
				if v := solver.Variable(g); v != nil && solver.informs(g.Type(), v) {
					export(g, &summary.Summary{Results: []*value.Value{v}})
				}
			}
		}
		// An unexported method may be called through an interface in a package that only wires it.
		if d.Signature() != nil && (d.Object.Exported() || solver.isOptionMethod(d) || shape.Receiver(d.Object) != nil && solver.catalog.Own && u.summary.Acts()) {
			if sum := solver.forImporters(u); sum != nil {
				export(d.Object, sum)
			}
		}
		if adapter := solver.adapterOf(u); adapter != nil && adapter.Exported() {
			facts[adapter] = summary.ObjectFact{Active: true}
		}
		for _, field := range solver.renderedFields(u) {
			facts[field] = summary.ObjectFact{Active: true}
		}
	}
	if solver.catalog.Own {
		solver.addTeamFacts(facts)
	}
	solver.catalog.AddInstalledLogs(solver.index, facts)
	solver.catalog.AddDirectives(facts, encoder)
	return facts
}

// addTeamFacts marks the functions that never return, and the exported slots that hold data.
func (s *solver) addTeamFacts(facts map[types.Object]summary.ObjectFact) {
	for _, d := range s.index.Decls() {
		if d.Object.Exported() && s.Ending(d.Object) != summary.Returns {
			fact := facts[d.Object]
			fact.Ending = s.Ending(d.Object)
			facts[d.Object] = fact
		}
	}
	shape.EachField(s.index.Pkg, func(owner *types.Named, field *types.Var) {
		if field.Exported() && s.shapes.IsSlot(owner, field) {
			facts[field] = summary.ObjectFact{Active: true}
		}
	})
}

// forImporters returns the part of a function's summary that is worth a fact, or nil.
func (s *solver) forImporters(u *unit) *summary.Summary {
	sum := *u.summary
	if s.catalog.Own {
		if u.hasResults || sum.Acts() || sum.Forwards || len(sum.Stores) > 0 {
			return &sum
		}
		return nil
	}
	worth := sum.Acts() || sum.Forwards || len(sum.Stores) > 0
	sum.Results = slices.Clone(sum.Results)
	for i, result := range sum.Results {
		t := u.job.Decl.Signature().Results().At(i).Type()
		if s.isClient(t) {
			worth = true
			continue
		}
		if !s.informs(t, result) {
			if from := result.Sym(); from == nil || from.Parent != nil {
				sum.Results[i] = value.Any
			}
			continue
		}
		worth = true
		if shape.IsAbstract(t) && !s.shapes.Dispatches(t) && shape.OptionTarget(t) == nil && !result.Mentions((*value.Sym).FromCaller) {
			sum.Results[i] = result.Map(func(*value.Value) *value.Value { return value.Any })
		}
	}
	for _, w := range sum.Writes {
		worth = worth || w.Value.Mentions(func(from *value.Sym) bool {
			return from.Root.N != w.Through.Root.N && from.Type != nil && shape.HoldsAny(from.Type)
		})
	}
	if !worth {
		return nil
	}
	return &sum
}

// informs reports whether a value tells an importer more than its type does.
func (s *solver) informs(t types.Type, v *value.Value) bool {
	shapes := s.shapes
	if s.catalog.Own || shape.OptionTarget(t) != nil {
		return !v.Plain()
	}
	if !shapes.Carries(t) && !shape.IsAbstract(t) && !shapes.Configures(t) && !shape.HasCollectedField(t) {
		format, _ := v.Constant()
		return model.IsFormat(format)
	}
	supplied := func(in value.Input) bool {
		from := in.Sym.Type
		return in.Sym.Parent == nil && from != nil && (shape.HoldsAny(from) || shapes.Dispatches(from) || shape.IsAbstract(from) && shape.HasCollectedField(t))
	}
	encodes := func(fn value.Func) bool { return summary.CodeOf(fn).Load().Encodes() }
	telling := func(h value.Held) bool {
		return shapes.Carries(t) || shape.ShowsFields(h.Type) || shapes.Dispatches(t) || s.hasMethod(h.Type, (*summary.Summary).Encodes)
	}
	return v.Contains(func(v *value.Value) bool {
		return slices.ContainsFunc(v.From, supplied) || slices.ContainsFunc(v.Funcs, encodes) || slices.ContainsFunc(v.Holds, telling)
	})
}

// HandsOut reports whether importers can get a value of type t from the package, and so register it.
func (s *Solution) HandsOut(t types.Type) (found bool) {
	key, scope := interp.RegistryKey(t), s.solver.index.Pkg.Scope()
	isIt := func(t types.Type) bool { return interp.RegistryKey(t) == key }
	for _, name := range scope.Names() {
		obj := scope.Lookup(name)
		if sig, isFunc := obj.Type().(*types.Signature); obj.Exported() && (isIt(obj.Type()) || isFunc && shape.HasResult(sig, isIt)) {
			return true
		}
	}
	for d, u := range s.solver.units {
		if !d.Object.Exported() || shape.Receiver(d.Object) != nil || u.summary == nil {
			continue
		}
		given := slices.Clone(u.summary.Results)
		for _, a := range u.result.Assigned {
			given = append(given, a.Value)
		}
		for _, v := range given {
			v.Visit(func(v *value.Value) bool {
				found = found || slices.ContainsFunc(v.Holds, func(h value.Held) bool { return isIt(h.Type) })
				return len(v.Holds) == 0
			})
		}
	}
	return found
}

// Forwards reports whether a marshaler only hands its receiver to the encoder.
func (s *Solution) Forwards(marshaler *types.Func) bool {
	sum := s.solver.summaryOf(marshaler)
	return sum != nil && sum.Forwards
}
