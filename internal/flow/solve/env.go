package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// Callee returns what is known of a function, and has the running unit run again if that changes.
func (s *solver) Callee(fn types.Object) interp.Callee {
	if stated := s.catalog.Stated(fn); stated != nil {
		return interp.Callee{Summary: stated}
	}
	d := s.index.Decl(fn)
	if d == nil {
		return interp.Callee{}
	}
	u := s.read(d)
	if s.current != nil && s.work.order.component(d) == s.work.order.component(s.current.job.Decl) {
		return interp.Callee{Summary: withinCycle(u.summary), Recursive: true}
	}
	return interp.Callee{Summary: u.summary, Partial: !u.hasResults}
}

func (s *solver) read(d *index.Decl) *unit {
	u := s.unit(d)
	if s.current != nil {
		if u.readers == nil {
			u.readers = map[*unit]bool{}
		}
		u.readers[s.current] = true
	}
	return u
}

// withinCycle returns a summary, which may be nil, as the other functions of its cycle see it: without results and writes,
// and with only the calls and stores near it. What fed on itself would grow for ever, and its size would depend on who ran first.
func withinCycle(s *summary.Summary) *summary.Summary {
	if s == nil {
		return nil
	}
	rough := *s
	rough.Results, rough.Writes, rough.Escapes = nil, nil, slices.Clone(s.Escapes)
	for _, w := range s.Writes {
		rough.Escapes = append(rough.Escapes, w.Through)
	}
	var log bound.Log
	rough.Calls = slices.DeleteFunc(slices.Clone(s.Calls), func(c summary.Call) bool { return log.Past(bound.CycleHops, c.Hops) })
	rough.Stores = slices.DeleteFunc(slices.Clone(s.Stores), func(store summary.Store) bool { return log.Past(bound.CycleHops, store.Hops+1) })
	if len(log.Hit) > 0 {
		rough.Cut = log.Hit[0]
	}
	return &rough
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

// Tracks reports whether a field or variable is a slot. In a dependency only those count that are known to lead to an encoder.
func (s *solver) Tracks(owner types.Type, v *types.Var) bool {
	switch {
	case !s.budget.AllSlots && v.Pkg() == s.index.Pkg:
		return s.tracked[v]
	case owner == nil:
		return s.budget.AllSlots && !shape.InStandard(v) && s.shapes.IsWiring(v.Type())
	}
	return s.shapes.IsSlot(owner, v)
}
