package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// below returns the hole for a part at which the walk stopped.
func below(h summary.Hole, hole culprit.Hole, scope summary.Scope) summary.Hole {
	h.Codec, h.Mode, h.Scope = hole.Codec.ID, hole.Mode, scope
	h.Options, h.TypeParam, h.Zero = false, 0, false
	return h
}

// passOn leaves the contents of a part to those who know them: the callers, or the code that stores into a slot.
func (k *sinks) passOn(e *Encode, hole culprit.Hole, h summary.Hole) {
	f := k.f
	h = below(h, hole, summary.Contents)
	if hole.Param != nil {
		h.TypeParam, h.Scope = slices.Index(f.sum.TypeParams, hole.Param)+1, summary.Whole
		if h.TypeParam == 0 {
			return
		}
	}
	for _, in := range hole.Value.From {
		open := k.isOpen(hole, in.Sym)
		if f.pkg.Env.Follows(h.Target) && k.isWorthAsking(hole, in.Sym, open) {
			f.wants.sym(in.Sym)
		}
		if hole.Codec.Decodes {
			in.When, _ = in.When.And(k.notFilledOtherwise(in.Sym))
		}
		when, possible := in.When.And(h.When)
		if !possible || !open {
			continue
		}
		in.When = when
		if in.Sym.Type == nil && hole.Param == nil {
			in.Sym.Type = hole.Type
		}
		if k.addHole(e, h, in) && types.IsInterface(hole.Type) && !f.isClosure() {
			e.PassesOn = true
		}
		k.drainFields(e, hole, h, in)
	}
	if hole.Param != nil && !fromCaller(hole.Value) && !(value.Input{Sym: f.guards.typeArgs[h.TypeParam-1], When: h.When}).BehindOpaqueGuard() {
		h.Zero = !hole.Value.MaybeSet()
		k.addHole(e, h, value.Input{When: h.When})
	}
}

// isOpen reports whether others may put something into a part that its type does not show.
func (k *sinks) isOpen(hole culprit.Hole, s *value.Sym) bool {
	if !hole.Open {
		return hole.Param != nil
	}
	return s.Fields() == 0 || types.IsInterface(hole.Type) || k.f.pkg.Shapes.Carries(hole.Type)
}

// isWorthAsking reports whether the calls that hide a part should be followed. One that has escaped may have passed many.
func (k *sinks) isWorthAsking(hole culprit.Hole, s *value.Sym, open bool) bool {
	if !s.Root.Gap.IsEscape() || hole.Bad {
		return true
	}
	return open && (k.f.pkg.Budget.Wiring || shape.HoldsAny(hole.Type))
}

// notFilledOtherwise returns the condition that no other branch takes a decode target by its type.
// The input picks the branch, and callers know which input they ask for:
//
//	if contentType != "application/json" { io.Copy(target.(io.Writer), body) }
func (k *sinks) notFilledOtherwise(target *value.Sym) (when value.When) {
	f := k.f
	param := f.parameter(target)
	if param == nil || f.mem.Block == nil {
		return nil
	}
	for _, user := range *param.Referrers() {
		if other, ok := user.(*ssa.TypeAssert); ok && !f.mem.Order.Reaches(other.Block(), f.mem.Block) && !f.mem.Order.Reaches(f.mem.Block, other.Block()) {
			when, _ = when.And(value.When{{Sym: target, Not: []value.Test{value.TypeTest(other.AssertedType)}}})
		}
	}
	return when
}

// addHole makes a hole of the summary or a drain from an input that reaches an encoder, and reports whether it made a hole.
func (k *sinks) addHole(e *Encode, h summary.Hole, in value.Input) bool {
	f := k.f
	in, possible := in.WithoutHooks()
	if !possible || in.BehindOpaqueGuard() {
		return false
	}
	if slices.ContainsFunc(in.When, k.asksForFormat) {
		h.Pending = h.Pending.With(summary.Chosen, "")
	}
	if slices.ContainsFunc(in.When, k.asksForOption) {
		h.Pending = h.Pending.With(summary.OptionGiven, "")
	}
	h.In, h.When, h.Site = in.Sym, in.When, summary.Site{}
	h.Escaped = h.Escaped || in.Escaped
	h.Later = h.Later || f.stores.unordered || throughChannel(in.Sym)
	if param := f.parameter(in.Sym); param == nil || !idiom.IsUsedOnce(param) {
		h.Exposed = true
	}
	if f.isClosure() && (in.Sym == nil || f.isCaptured(in.Sym)) {
		h.Site = e.Site // a captured variable has no argument to stand on
	} else if e.Site.Callee != "" {
		h.Route = append([]string{e.Site.Callee}, h.Route...)
	}
	if in.Sym != nil && (k.drain(e, h) || !in.Sym.FromCaller()) {
		return false
	}
	h.When = forCallers(h.When)
	var log bound.Log
	if in.Sym == nil || !log.Past(k.maxFields(), in.Sym.Fields()) {
		f.sum.AddHole(h, &log)
	}
	if len(log.Hit) > 0 {
		e.Cut, f.sum.Cut = log.Hit[0], log.Hit[0]
	}
	return len(log.Hit) == 0
}

// asksForFormat reports whether a condition is on what unfollowed code makes of a file name or a content type.
func (k *sinks) asksForFormat(c *value.Cond) bool {
	return c.Sym.Step.Kind == value.Opaque && k.f.inspection.mayNameFormat(c.Sym.Parent)
}

// maxFields returns the bound on the fields on the way to a hole.
func (k *sinks) maxFields() bound.Cutoff {
	if k.inMarshaler && shape.IsMarshaler(k.f.run.job.Decl.Object) {
		return bound.NestedMarshalerFields
	}
	return k.f.pkg.Budget.Fields
}

// forCallers returns the conditions that callers can decide.
func forCallers(when value.When) value.When {
	return ofParams(when).Only(func(c *value.Cond) bool { return c.Sym.After(value.Opaque) == nil })
}

// ofParams is like forCallers, but keeps the opaque guards: they are what a predicate's result says.
func ofParams(when value.When) value.When {
	return when.Only(func(c *value.Cond) bool { return c.Sym.FromCaller() || c.Sym.Root.Kind == value.TypeArg })
}

// fromCaller reports whether v may be a parameter, or a part of one.
func fromCaller(v *value.Value) bool {
	return slices.ContainsFunc(v.From, func(in value.Input) bool { return in.Sym.FromCaller() })
}
