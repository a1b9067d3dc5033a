package interp

import (
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// record adds a record to the result.
func (st *stores) record(r *summary.Record, site summary.Site) {
	f := st.f
	r.Site, r.Decl, r.Callee = site, f.run.job.Decl.Object, site.Callee
	if r.Decl != nil {
		r.Function = shape.Name(nil, r.Decl)
	}
	st.events++
	if r.Slot.Root().IsInstance() && st.happensOnce() {
		r.Order = st.events
	}
	f.run.Records = append(f.run.Records, r)
}

// happensOnce reports whether the current instruction has a fixed place among all that a call of the function does.
func (st *stores) happensOnce() bool {
	if st.unordered || st.f.mem.Block == nil {
		return false
	}
	return !st.f.inLoop() && !st.f.isClosure()
}

// atAnyTime applies what may also happen later, as in a goroutine.
func (st *stores) atAnyTime(apply func()) {
	st.flushStores()
	before := st.unordered
	st.unordered = true
	apply()
	st.unordered = before
}

// recordOf returns a record of a use of s, and the function that puts Syms into its terms.
func (sl *slots) recordOf(kind summary.RecordKind, s *value.Sym, loc location) (*summary.Record, func(*value.Sym) *value.Sym) {
	r := &summary.Record{Header: summary.Header{Kind: kind, Slot: sl.path(loc)}, Use: new(summary.Summary)}
	r.Content = value.Held{Type: loc.at.Type, Value: value.None}
	for step := s; step != loc.at; step = step.Parent {
		switch {
		case step.Step.Kind == value.Entry:
			r.Key = step.Step.Text
		case kind == summary.Drains: // each result of a table of handlers is meant for the encoder, but not each entry of a cache
			isPick := step.Step.Kind == value.EntryAt || step.Step.Kind == value.Elem && step.Step.Text == value.PickedElem.Text
			r.Picked = r.Picked || isPick && s.After(value.Returned) == nil
		case step.Step.Kind == value.EntryAt, isEntryOfUnknownKey(step):
			r.Picked = true
		}
	}
	content := summary.NewParams().At(0)
	return r, func(s *value.Sym) *value.Sym {
		return value.Rebase(withoutParamKeys(sl.mem.Original(s)), withoutParamKeys(loc.at), content)
	}
}

// withoutParamKeys returns s with any element in place of the entries whose key is a parameter.
func withoutParamKeys(s *value.Sym) *value.Sym {
	if s == nil || s.After(value.EntryAt) == nil {
		return s
	}
	if s.Step.Kind == value.EntryAt {
		return withoutParamKeys(s.Parent).Child(value.AnyElem)
	}
	return withoutParamKeys(s.Parent).Child(s.Step)
}

// conditionsIn returns the conditions that can be put into other terms.
func conditionsIn(when value.When, terms func(*value.Sym) *value.Sym) (kept value.When) {
	for _, c := range when {
		if s := terms(c.Sym); s != nil && s.After(value.Opaque) == nil {
			kept, _ = kept.And(value.When{{Sym: s, In: c.In, Not: c.Not}})
		}
	}
	return kept
}
