package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// Encoder returns the Encoder for the package's facts. The log is told where one has no room.
func (s *Solution) Encoder(log *bound.Log) summary.Encoder {
	method := func(method *types.Func) *summary.Summary {
		if shape.InStandard(method) {
			return nil
		}
		sum := s.solver.summaryOf(method)
		isOption := !method.Exported() && shape.IsOption(method.Type()) // importers apply it without naming it
		mayFillReply := s.solver.budget.Wiring && givesContent(sum)
		if sum.Acts() || isOption || mayFillReply {
			return sum
		}
		return nil
	}
	return summary.Encoder{Ignored: s.solver.catalog.Ignored, Notes: s.solver.catalog.Notes, MayFail: s.Package.Walker.MayFail, Method: method, Log: log}
}

// givesContent reports whether a function, which may have no summary, returns a struct in which it has filled an interface.
func givesContent(sum *summary.Summary) bool {
	if sum == nil || len(sum.Results) == 0 || len(sum.Results[0].Holds) > 0 {
		return false
	}
	return sum.Results[0].Contains(func(v *value.Value) bool { return len(v.Holds) > 0 })
}

// Facts returns what importers are to learn of the package's functions and variables.
func (s *Solution) Facts(encoder summary.Encoder) map[types.Object]summary.ObjectFact {
	solver, facts := s.solver, map[types.Object]summary.ObjectFact{}
	size := 0
	export := func(obj types.Object, sum *summary.Summary) {
		how := encoder
		if obj.Parent() != nil { // only a direct importer can name it, unlike a method
			how.Home = obj.Pkg()
		}
		how.Sparing = encoder.Log.Past(bound.ObjectFactBytes, size)
		facts[obj] = summary.ObjectFact{Summary: how.Encode(sum), Active: leadsOn(sum)}
		size += len(facts[obj].Summary)
	}
	for _, u := range solver.analyzed() {
		d := u.job.Decl
		if u.summary == nil || solver.catalog.Stated(d.Object) != nil {
			continue
		}
		for _, a := range u.result.Assigned {
			if g := a.Variable; g.Exported() {
				if v := solver.Variable(g); v != nil && solver.informs(g.Type(), v) {
					export(g, &summary.Summary{Results: []*value.Value{v}})
				}
			}
		}
		if d.Signature() != nil && solver.mayBeCalledByImporters(u) {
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
	if solver.budget.wholeAPI {
		solver.addTeamFacts(facts)
	}
	solver.catalog.AddDirectives(facts, encoder)
	return facts
}

func (s *solver) mayBeCalledByImporters(u *unit) bool {
	d := u.job.Decl
	if d.Object.Exported() || s.isOptionMethod(d) {
		return true
	}
	// An unexported method may be called through an interface in a package that only wires it.
	return s.budget.Wiring && shape.Receiver(d.Object) != nil && u.summary.Acts()
}

// addTeamFacts marks the functions that never return, and the exported slots that hold data.
func (s *solver) addTeamFacts(facts map[types.Object]summary.ObjectFact) {
	for _, d := range s.index.Decls() {
		if d.Object.Exported() && s.pkg.Library.Ending(d.Object) != intrinsic.Unknown {
			fact := facts[d.Object]
			fact.Ending = s.pkg.Library.Ending(d.Object)
			facts[d.Object] = fact
		}
	}
	s.index.EachField(func(_ *types.Named, field *types.Var) {
		if field.Exported() && s.slots.tracked[field] {
			facts[field] = summary.ObjectFact{Active: true}
		}
	})
}

// forImporters returns the part of a function's summary that is worth a fact, or nil.
func (s *solver) forImporters(u *unit) *summary.Summary {
	sum := *u.summary
	worth := sum.Acts() || sum.Forwards || len(sum.Stores) > 0
	worth = worth || sum.Cut != "" && shape.HasParam(u.job.Decl.Signature(), shape.HoldsAny)
	if s.budget.wholeAPI {
		worth = worth || u.hasResults
	} else if s.trimResults(&sum, u.job.Decl.Signature()) || slices.ContainsFunc(sum.Writes, movesAnArgument) {
		worth = true
	}
	if !worth {
		return nil
	}
	return &sum
}

// trimResults leaves a dependency's results with what its users can profit from, and reports whether there is any.
func (s *solver) trimResults(sum *summary.Summary, sig *types.Signature) (worth bool) {
	sum.Results = slices.Clone(sum.Results)
	for i, result := range sum.Results {
		switch t := sig.Results().At(i).Type(); {
		case s.isClient(t):
			worth = true
		case !s.informs(t, result):
			if !result.Sym().IsParam() {
				sum.Results[i] = value.Any
			}
		case s.isPlainData(t) && !result.Mentions((*value.Sym).FromCaller): // the types behind the interface are enough
			sum.Results[i], worth = result.Map(func(*value.Value) *value.Value { return value.Any }), true
		default:
			worth = true
		}
	}
	return worth
}

// isPlainData reports whether t is an interface with methods that is neither a collaborator nor an option.
func (s *solver) isPlainData(t types.Type) bool {
	return shape.IsAbstract(t) && !s.shapes.Dispatches(t) && shape.OptionTarget(t) == nil
}

// movesAnArgument reports whether a write puts the content of one argument into another.
func movesAnArgument(w summary.Write) bool {
	return w.Value.Mentions(func(from *value.Sym) bool {
		return from.Root.N != w.Through.Root.N && from.Type != nil && shape.HoldsAny(from.Type)
	})
}

// informs reports whether a value tells an importer more than its type does.
func (s *solver) informs(t types.Type, v *value.Value) bool {
	shapes := s.shapes
	isErrorList := shape.HoldsErrors(t) && !shape.IsError(t)
	if s.budget.wholeAPI || shape.OptionTarget(t) != nil || isErrorList {
		return !v.Plain()
	}
	hasContent := shapes.Carries(t) || shape.IsAbstract(t) || shape.HasCollectedField(t)
	if !hasContent && !shapes.Configures(t) {
		format, _ := v.Constant()
		return intrinsic.IsFormat(format)
	}
	supplied := func(in value.Input) bool {
		from := in.Sym.Type
		if in.Sym.Parent != nil || from == nil {
			return false
		}
		isCollected := shape.IsAbstract(from) && shape.HasCollectedField(t)
		return shape.HoldsAny(from) || shapes.Dispatches(from) || isCollected
	}
	encodes := func(fn value.Func) bool { return summary.CodeOf(fn).Load().Encodes() }
	anyTypeTells := shapes.Carries(t) || shapes.Dispatches(t)
	telling := func(h value.Held) bool {
		return anyTypeTells || shape.ShowsFields(h.Type) || s.hasMethod(h.Type, (*summary.Summary).Encodes)
	}
	return v.Contains(func(v *value.Value) bool {
		return slices.ContainsFunc(v.From, supplied) || slices.ContainsFunc(v.Funcs, encodes) || slices.ContainsFunc(v.Holds, telling)
	})
}

// HandsOut reports whether importers can get a value of type t from the package, and so register it.
func (s *Solution) HandsOut(t types.Type) (found bool) {
	key, scope := summary.RegistryKey(t), s.solver.index.Pkg.Scope()
	isIt := func(t types.Type) bool { return summary.RegistryKey(t) == key }
	for _, name := range scope.Names() {
		obj := scope.Lookup(name)
		sig, isFunc := obj.Type().(*types.Signature)
		returnsIt := isFunc && shape.HasResult(sig, isIt)
		if obj.Exported() && (isIt(obj.Type()) || returnsIt) {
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
