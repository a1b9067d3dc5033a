package solve

import (
	"go/types"
	"slices"
	"sync"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// publish makes a result the unit's own, and queues whoever its summary is news to.
func (s *solver) publish(u *unit, result interp.Result) {
	u.result = result
	inCycle := sync.OnceValue(func() *summary.Summary { return withinCycle(result.Summary) })
	before, now := u.texts, describeLater(result, inCycle)
	unchanged := u.summary != nil && u.hasResults == u.job.Results && before.whole() == now.whole()
	if unchanged || u.stale.Past(bound.Revisions, u.revisions+1) {
		return
	}
	d, old := u.job.Decl, u.summary
	u.summary, u.inCycle, u.hasResults, u.texts = result.Summary, inCycle, u.job.Results, now
	u.revisions++
	s.queueReaders(u, old, before)
	if d.Signature() != nil && s.catalog.Stated(d.Object) == nil {
		if !leadsOn(old) || s.onlyLogs(old) || !mattersInTests(old) {
			s.queueUsers(d.Object, u.summary) // from now on, they are among its readers
		}
		if adapter := s.adapterOf(u); adapter != nil {
			s.interpret(s.index.Users(adapter)...)
		}
		for _, field := range s.renderedFields(u) {
			s.interpret(s.index.Writers(field).Decls...)
		}
	}
}

// queueReaders queues those who have read a unit's old summary, which may be nil, and who see a difference in the new one.
func (s *solver) queueReaders(u *unit, old *summary.Summary, before texts) {
	d := u.job.Decl
	sameWhenNested := shape.IsMarshaler(d.Object) && old != nil && describeNested(old) == describeNested(u.summary)
	for reader, sawResults := range u.readers {
		other := reader.job.Decl
		isInCycle := s.work.order.component(other) == s.work.order.component(d)
		needsResults := sawResults || reader.asked[d.Object]
		switch {
		case isInCycle && old != nil && before.inCycle() == u.texts.inCycle():
		case !isInCycle && !needsResults && before.sameActs(u.texts):
		case sameWhenNested && shape.IsMarshaler(other.Object) && !slices.Contains(s.index.Used(other), d): // only an encoder calls it
		default:
			s.work.push(reader)
		}
	}
}

// describeNested returns what a marshaler's summary, which may be nil, tells the marshaler of a struct that has it in a field.
func describeNested(sum *summary.Summary) string {
	near := *sum
	near.Holes = slices.DeleteFunc(slices.Clone(sum.Holes), func(h summary.Hole) bool {
		return h.In != nil && new(bound.Log).Past(bound.NestedMarshalerFields, h.In.Fields()+1)
	})
	return near.String()
}

// queueUsers queues the users of an object if its summary leads to an encoder or a slot.
func (s *solver) queueUsers(obj types.Object, sum *summary.Summary) {
	if sum == nil {
		return
	}
	if !leadsOn(sum) && !s.catalog.IsActive(obj) {
		return
	}
	// Where a log is not followed, only a function that passes its own arguments on to it matters.
	onlyLogs := s.onlyLogs(sum)
	for _, d := range s.index.Users(obj) {
		passesOn := d.Signature() != nil && shape.HasParam(d.Signature(), shape.HoldsAny)
		if d.Test && !mattersInTests(sum) || s.hasRead(d, obj) {
			continue
		}
		if !onlyLogs || passesOn {
			s.work.push(s.unit(d))
		}
	}
}

// hasRead reports whether a declaration was interpreted with a function's summary, so that it is queued when that changes.
func (s *solver) hasRead(d *index.Decl, fn types.Object) bool {
	reader, callee := s.units[d], s.units[s.index.Decl(fn)]
	if reader == nil || callee == nil {
		return false
	}
	_, isReader := callee.readers[reader]
	return isReader
}

// mattersInTests reports whether a test's call of a function may have a finding. What a test stores or wires meets nothing.
func mattersInTests(sum *summary.Summary) bool {
	callsArgument := func(c summary.Call) bool { return c.Callee.FromCaller() && c.Callee.Fields() == 0 }
	encodesArgument := func(h summary.Hole) bool { return h.Scope != summary.Evidence }
	return slices.ContainsFunc(sum.Holes, encodesArgument) || slices.ContainsFunc(sum.Calls, callsArgument) || sum.YieldsOneThat((*summary.Summary).Encodes)
}

// onlyLogs reports whether all that a summary does is to hand values to loggers that are not followed in this package.
func (s *solver) onlyLogs(sum *summary.Summary) bool {
	if len(sum.Holes) == 0 || len(sum.Calls)+len(sum.Stores) > 0 {
		return false
	}
	return !slices.ContainsFunc(sum.Holes, func(h summary.Hole) bool { return s.catalog.Follows(h.Target) })
}

// leadsOn reports whether the users of a function with that summary, which may be nil, have to be looked at.
func leadsOn(sum *summary.Summary) bool {
	return sum != nil && (sum.Acts() || sum.Yields() || sum.Cut != "")
}
