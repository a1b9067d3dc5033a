package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// drain records that a hole lies in a slot, and reports whether that leaves nothing for the callers to do.
// They keep a hole in an object that they pass, since they may have just filled it.
func (k *sinks) drain(e *Encode, h summary.Hole) bool {
	f := k.f
	s := f.mem.Original(h.In)
	if s == nil || !k.mayDrain(h) {
		return false
	}
	f.wants.slots(s)
	loc := f.slots.locate(s)
	if loc.at == nil || picksByParam(s) && h.In.FromCaller() {
		return false
	}
	leftToCallers := h.In.FromCaller() && !k.outlivesCall(loc)
	if leftToCallers && !k.isPrivateField(loc) {
		return false
	}
	stores := len(f.sum.Stores)
	r, terms := f.slots.recordOf(summary.Drains, s, loc)
	if leftToCallers {
		f.sum.Stores = f.sum.Stores[:stores] // each caller's own drain says which holder it is
	}
	h.In, h.When, h.Site = terms(s), conditionsIn(h.When, terms), summary.Site{}
	if h.In == nil || h.Pending.Has(summary.OptionGiven) {
		return false
	}
	r.Unasked = leftToCallers
	h.Exposed = true // the slot keeps it
	r.Use.Holes = []summary.Hole{h}
	r.Use.Holes[0].Route = summary.Shortened(h.Route)
	f.stores.record(r, e.Site)
	if h.Later {
		r.Order = 0
	}
	e.Slots = append(e.Slots, r.Slot)
	return !leftToCallers
}

// mayDrain reports whether a hole is one that a put could fill.
func (k *sinks) mayDrain(h summary.Hole) bool {
	switch {
	case h.Scope == summary.Evidence, h.TypeParam > 0: // only callers know that
		return false
	case h.Registry != "", codec.Lookup(h.Codec).Decodes: // nothing is written
		return false
	}
	return k.f.pkg.Budget.Loggers || !h.Pending.Has(summary.JSONLog)
}

// isPrivateField reports whether a slot is an unexported field of a parameter, which a method other than a marshaler encodes.
func (k *sinks) isPrivateField(loc location) bool {
	return len(loc.fields) == 1 && !loc.at.Field().Exported() && !shape.IsMarshaler(k.f.run.job.Decl.Object)
}

// outlivesCall reports whether a slot lies in an object that the receiver keeps to itself, which no caller has just filled.
func (k *sinks) outlivesCall(loc location) bool {
	if len(loc.fields) < 2 || loc.holder.Top() != k.f.receiver() {
		return new(bound.Log).Past(k.maxFields(), loc.at.Fields()) // the slot takes over, so nothing is dropped
	}
	first := loc.at.After(value.Field)
	return !first.Field().Exported() && shape.Is[*types.Struct](shape.Pointee(first.Type))
}

func picksByParam(s *value.Sym) bool { return s.After(value.EntryAt) != nil }

func throughChannel(s *value.Sym) bool {
	return s != nil && slices.ContainsFunc(s.Chain(), func(s *value.Sym) bool { return s.Type != nil && shape.Is[*types.Chan](s.Type) })
}

// drainFields drains the exported slots of a holder that is encoded whole, such as the details of an error.
func (k *sinks) drainFields(e *Encode, hole culprit.Hole, h summary.Hole, in value.Input) {
	f := k.f
	if in.Sym.FromCaller() || !f.pkg.Shapes.IsHolder(hole.Type) {
		return
	}
	if f.depth > 0 && !f.meeting || f.past(bound.NestedSummaries, f.depth) {
		return
	}
	whole := &value.Value{From: []value.Input{in}}
	for i, field := range slices.Collect(hole.Type.Underlying().(*types.Struct).Fields()) {
		if step := (value.Step{Kind: value.Field, N: i}); field.Exported() && f.pkg.Env.Tracks(hole.Type, field.Origin()) {
			whole = whole.With(step, whole.Part(step))
		}
	}
	if len(whole.Parts) == 0 {
		return
	}
	q := hole.Query
	q.Value, q.ContentsOnly = whole, true
	parts, _ := f.pkg.Walker.Check(q).Loose()
	f.depth++
	for _, part := range parts {
		k.passOn(e, part, h)
	}
	f.depth--
}
