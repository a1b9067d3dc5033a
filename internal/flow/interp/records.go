package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// record adds a record to the result.
func (f *frame) record(r *summary.Record, site summary.Site) {
	r.Site, r.Decl, r.Callee = site, f.run.job.Decl.Object, site.Callee
	if r.Decl != nil {
		r.Function = shape.Name(nil, r.Decl)
	}
	f.events++
	if r.Slot.Root().IsInstance() && !f.unordered && f.block != nil && f.order.LoopOf[f.block.Index] == nil && f.fn.Parent() == nil {
		r.Order = f.events
	}
	f.run.Records = append(f.run.Records, r)
}

// atAnyTime applies what may also happen later, as in a goroutine.
func (f *frame) atAnyTime(apply func()) {
	f.flushStores()
	before := f.unordered
	f.unordered = true
	apply()
	f.unordered = before
}

// recordOf returns a record of a use of s, and the function that puts Syms into its terms.
func (f *frame) recordOf(kind summary.RecordKind, s *value.Sym, loc location) (*summary.Record, func(*value.Sym) *value.Sym) {
	r := &summary.Record{Header: summary.Header{Kind: kind, Slot: f.path(loc)}, Use: new(summary.Summary)}
	r.Content = value.Held{Type: loc.at.Type, Value: value.None}
	for step := s; step != loc.at; step = step.Parent {
		switch {
		case step.Step.Kind == value.Entry:
			r.Key = step.Step.Text
		case kind == summary.Drains: // each result of a table of handlers is meant for the encoder, but not each entry of a cache
			isPick := step.Step.Kind == value.EntryAt || step.Step.Kind == value.Elem && step.Step.Text == value.PickedElem.Text
			r.Picked = r.Picked || isPick && s.After(value.Returned) == nil
		case step.Step.Kind == value.EntryAt, step.Step.Kind == value.Elem && step.Parent.Type != nil && shape.Is[*types.Map](step.Parent.Type):
			r.Picked = true
		}
	}
	content := summary.NewParams().At(0)
	return r, func(s *value.Sym) *value.Sym {
		return rebase(withoutParamKeys(f.original(s)), withoutParamKeys(loc.at), content)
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
