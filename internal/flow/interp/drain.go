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
func (f *frame) drain(e *Encode, h summary.Hole) bool {
	if h.Scope == summary.Evidence || h.TypeParam > 0 || h.Registry != "" || codec.Lookup(h.Codec).Decodes {
		return false
	}
	if !f.pkg.Own && h.Logger != "" {
		return false
	}
	s := f.original(h.In)
	if s == nil {
		return false
	}
	f.needSlots(s)
	loc := f.locate(s)
	if loc.at == nil || picksByParam(s) && h.In.FromCaller() {
		return false
	}
	leftToCallers := h.In.FromCaller() && !f.outlivesCall(loc)
	if leftToCallers && (len(loc.fields) != 1 || loc.at.Field().Exported() || shape.IsMarshaler(f.run.job.Decl.Object)) {
		return false
	}
	stores := len(f.sum.Stores)
	r, terms := f.recordOf(summary.Drains, s, loc)
	if leftToCallers {
		f.sum.Stores = f.sum.Stores[:stores] // each caller's own drain says which holder it is
	}
	h.In, h.When, h.Site = terms(s), conditionsIn(h.When, terms), summary.Site{}
	if h.In == nil || h.NeedsOption {
		return false
	}
	r.Unasked = leftToCallers
	h.Exposed = true // the slot keeps it
	r.Use.AddHole(h)
	f.record(r, e.Site)
	if h.Later {
		r.Order = 0
	}
	e.Slots = append(e.Slots, r.Slot)
	return !leftToCallers
}

// outlivesCall reports whether a slot lies in an object that the receiver keeps to itself, which no caller has just filled.
func (f *frame) outlivesCall(loc location) bool {
	if len(loc.fields) < 2 || loc.holder.Top() != f.receiver() {
		return loc.at.Fields() > f.maxFields()
	}
	first := loc.at.After(value.Field)
	return !first.Field().Exported() && shape.Is[*types.Struct](shape.Pointee(first.Type))
}

func picksByParam(s *value.Sym) bool { return s.After(value.EntryAt) != nil }

func throughChannel(s *value.Sym) bool {
	return s != nil && slices.ContainsFunc(s.Chain(), func(s *value.Sym) bool { return s.Type != nil && shape.Is[*types.Chan](s.Type) })
}

// drainFields drains the exported slots of a holder that is encoded whole, such as the details of an error.
func (f *frame) drainFields(e *Encode, hole culprit.Hole, h summary.Hole, in value.Input) {
	if in.Sym.FromCaller() || !f.pkg.Shapes.IsHolder(hole.Type) || f.depth > 0 && !f.meeting || f.depth > bound.NestedSummaries {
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
		f.passOn(e, part, h)
	}
	f.depth--
}
