package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// Callee returns what is known of a function, and has the running unit run again if that changes.
func (s *solver) Callee(fn types.Object) interp.Callee {
	callee := interp.Callee{Summary: s.catalog.Stated(fn)}
	if d := s.index.Decl(fn); callee.Summary == nil && d != nil {
		u := s.read(d)
		if s.current != nil && s.work.order.component(d) == s.work.order.component(s.current.job.Decl) {
			return interp.Callee{Summary: u.inCycle(), Recursive: true}
		}
		callee = interp.Callee{Summary: u.summary, Partial: !u.hasResults}
	}
	if s.current != nil && !s.current.asked[fn] && s.rewritesGraph(fn, callee.Summary) {
		return interp.Callee{Summary: withoutEffects(callee.Summary), Partial: true}
	}
	return callee
}

// rewritesGraph reports whether a function has results or writes, and works on the nodes of a graph. Those are applied only for a
// caller that asks, since after a few of them each node may be any other, and merging the heap takes longer than all the rest.
func (s *solver) rewritesGraph(fn types.Object, sum *summary.Summary) bool {
	sig, isFunc := fn.Type().(*types.Signature)
	if !isFunc || sum == nil || len(sum.Results)+len(sum.Writes) == 0 {
		return false
	}
	isNode := func(t types.Type) bool { return s.shapes.IsGraph(shape.Core(t)) }
	return shape.HasParam(sig, isNode) || sig.Recv() != nil && isNode(sig.Recv().Type())
}

// withoutEffects returns a summary by which whatever the function writes through is lost to the caller, and its results are unknown.
func withoutEffects(s *summary.Summary) *summary.Summary {
	rough := *s
	rough.Results, rough.Writes, rough.Escapes = nil, nil, slices.Clone(s.Escapes)
	for _, w := range s.Writes {
		rough.Escapes = append(rough.Escapes, w.Through)
	}
	return &rough
}

func (s *solver) read(d *index.Decl) *unit {
	u := s.unit(d)
	if s.current != nil {
		if u.readers == nil {
			u.readers = map[*unit]bool{}
		}
		u.readers[s.current] = u.hasResults
	}
	return u
}

// withinCycle returns a summary as the other functions of its cycle see it: without results and writes,
// and with only the holes, calls and stores near it. What fed on itself would grow for ever, and its size would depend on who ran first.
func withinCycle(s *summary.Summary) *summary.Summary {
	rough := withoutEffects(s)
	for i, part := range rough.Escapes {
		rough.Escapes[i] = part.Top() // each round would reach one level deeper into a tree
	}
	rough.Escapes = value.Outermost(rough.Escapes)
	slices.SortFunc(rough.Escapes, func(a, b *value.Sym) int { return a.Root.N - b.Root.N })
	var log bound.Log
	rough.Holes = nil
	for _, h := range slices.SortedStableFunc(slices.Values(s.Holes), func(a, b summary.Hole) int { return a.In.Depth() - b.In.Depth() }) {
		if !log.Past(bound.CycleHoles, len(rough.Holes)+1) {
			rough.Holes = append(rough.Holes, h)
		}
	}
	rough.Calls = slices.DeleteFunc(slices.Clone(s.Calls), func(c summary.Call) bool { return log.Past(bound.CycleHops, c.Hops) })
	rough.Stores = slices.DeleteFunc(slices.Clone(s.Stores), func(store summary.Store) bool {
		if store.Slot.Is(slotpath.Parameter) || store.Value.IsNone() {
			return store.Hops > 0 // it brings no value, and each function of a cycle would otherwise repeat those of all its callees
		}
		return log.Past(bound.CycleHops, store.Hops+1)
	})
	if len(log.Hit) > 0 {
		rough.Cut = log.Hit[0]
	}
	return rough
}

// Stated returns the summary that a row, a directive or a fact gives an object, or nil.
func (s *solver) Stated(obj types.Object) *summary.Summary { return s.catalog.Stated(obj) }

// EncodesInMethods reports whether an imported package is a dependency in which some method encodes an argument.
func (s *solver) EncodesInMethods(pkg *types.Package) bool {
	return slices.Contains(s.catalog.Encoders, pkg)
}

// Follows reports whether the values that reach a target are checked in this package.
func (s *solver) Follows(t summary.Target) bool { return s.catalog.Follows(t) }

// KeepsFormat reports whether a family's loggers keep the format that they are given where they are made.
func (s *solver) KeepsFormat(family string) bool { return s.catalog.KeepsFormat(family) }

// Silenced reports whether a target is out of force for the running unit.
func (s *solver) Silenced(t summary.Target) bool {
	return s.catalog.Silenced(t, s.current != nil && s.current.job.Decl.Test)
}

// InModule reports whether the author of the analyzed package can edit another one.
func (s *solver) InModule(pkg *types.Package) bool { return s.catalog.InModule(pkg) }
