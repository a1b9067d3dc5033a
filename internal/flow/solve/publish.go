package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// publish makes a result the unit's own, and queues whoever its summary is news to.
func (s *solver) publish(u *unit, result interp.Result) {
	old := u.result
	u.result = result
	unchanged := u.summary != nil && u.hasResults == u.job.Results && describe(old) == describe(result)
	if unchanged || u.stale.Past(bound.Revisions, u.revisions+1) {
		return
	}
	d := u.job.Decl
	// A marshaler reads those of its fields' types only as far as they can matter within another.
	sameWhenNested := shape.IsMarshaler(d.Object) && u.summary != nil && describeNested(u.summary) == describeNested(result.Summary)
	u.summary, u.hasResults = result.Summary, u.job.Results
	u.revisions++
	for reader := range u.readers {
		if other := reader.job.Decl; !sameWhenNested || !shape.IsMarshaler(other.Object) || slices.Contains(s.index.Used(other), d) {
			s.work.push(reader)
		}
	}
	if d.Signature() != nil && s.catalog.Stated(d.Object) == nil {
		s.queueUsers(d.Object, u.summary)
		if adapter := s.adapterOf(u); adapter != nil {
			s.interpret(s.index.Users(adapter)...)
		}
		for _, field := range s.renderedFields(u) {
			s.interpret(s.index.Writers(field).Decls...)
		}
	}
}

// describe returns all that others can learn from a result.
func describe(result interp.Result) string {
	assigned := new(summary.Summary)
	for _, a := range result.Assigned {
		assigned.Results = append(assigned.Results, a.Value)
	}
	return result.Summary.String() + assigned.String()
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
	onlyLogs := len(sum.Holes) > 0 && len(sum.Calls)+len(sum.Stores) == 0 &&
		!slices.ContainsFunc(sum.Holes, func(h summary.Hole) bool { return s.catalog.Follows(h.Target) })
	for _, d := range s.index.Users(obj) {
		passesOn := d.Signature() != nil && shape.HasParam(d.Signature(), shape.HoldsAny)
		if !onlyLogs || passesOn {
			s.work.push(s.unit(d))
		}
	}
}

// leadsOn reports whether the users of a function with that summary, which may be nil, have to be looked at.
func leadsOn(sum *summary.Summary) bool {
	return sum != nil && (sum.Acts() || sum.Yields() || sum.Cut != "")
}
