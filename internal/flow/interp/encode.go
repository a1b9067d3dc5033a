package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// An Encode is a value that reaches an encoder.
type Encode struct {
	Site summary.Site
	// Decl holds the site. It is nil if that lies in another package.
	Decl  types.Object
	Query culprit.Query
	// Prefix leads from the argument to the value.
	Prefix culprit.Path
	Route  []string
	Target summary.Target
	Scope  summary.Scope
	// Origin is the call in this package for which an Encode of scope Evidence speaks, if there is one.
	Origin summary.Site
	// When is the condition on the function's parameters under which it happens.
	When value.When
	// Purpose says why a fault may do no harm here.
	Purpose Purpose
	// Exposed says that code on the way also keeps the value or looks at it.
	Exposed bool
	// Logger is the slot that holds the logger, if the Target needs one and that is known.
	Logger slotpath.Path
	// Reenters is the marshaler that holds the site, if the encoder calls it again on the same value.
	Reenters *types.Func

	// PassesOn says that the callers check the contents of an interface in it, and Slots that whoever stores there does.
	PassesOn bool
	Slots    []slotpath.Path
	// Bounded says that a part lies past a bound, so that neither does.
	Bounded bool
	// LeftToCallers holds the parts of which the callers give evidence, each with whether all of them are in view.
	LeftToCallers map[*value.Sym]bool
}

// encode records that a value reaches an encoder, and leaves to callers and slots what only they can know.
func (f *frame) encode(h summary.Hole, at subject, c *call) {
	contentsOnly := h.Scope == summary.Contents
	e := Encode{
		Site: at.site, Decl: f.run.job.Decl.Object, Prefix: at.path, Route: h.Route, Scope: h.Scope, Origin: h.Origin,
		Purpose: at.purpose, Exposed: h.Exposed,
		Query: culprit.Query{
			Type: at.Type, Value: at.Value, Codec: codec.Lookup(h.Codec), Mode: h.Mode,
			ContentsOnly: contentsOnly, Imported: h.Imported && contentsOnly,
		},
	}
	if f.fn.Parent() == nil { // a closure's parameters are not those of its declaration
		e.When = forCallers(h.When)
	}
	graph := f.pkg.Walker.Check(e.Query)
	if h.Logger != "" && !f.findLogger(&e, &h, at.logger, graph.Bad()) {
		return
	}
	e.Target = h.Target
	if e.Purpose == Output || e.Purpose == Unread {
		f.followLooseEnds(&e, graph, h, c)
	}
	if f.pkg.Env.Follows(h.Target) && (at.site.Pos.IsValid() || f.meeting) {
		f.run.Encodes = append(f.run.Encodes, e)
	}
}

// findLogger settles a hole's format if the logger is made in view, and otherwise notes where the logger is kept.
// It reports whether the logger may write JSON.
func (f *frame) findLogger(e *Encode, h *summary.Hole, logger *value.Value, bad bool) bool {
	if logger == nil {
		return true
	}
	format, _ := logger.Constant()
	if format == model.JSONLogger {
		h.Logger = ""
	} else if s := logger.Sym(); s != nil && bad && f.pkg.Own {
		f.wantSym(s)
		e.Logger = f.pathOf(s)
	}
	return format != model.TextLogger
}

func (f *frame) followLooseEnds(e *Encode, graph culprit.Graph, h summary.Hole, c *call) {
	holes, marshalers := graph.Loose()
	for _, hole := range holes {
		if h.Scope != summary.Evidence {
			f.passOn(e, hole, h)
		}
		f.askForEvidence(e, hole, h)
	}
	if h.Scope == summary.Evidence {
		return
	}
	if first, ok := graph.FirstCall(); ok && f.startsOver(first, h, c) {
		e.Reenters = first.Method
	}
	for _, marshaler := range marshalers {
		if f.reenters(marshaler, h, c) {
			e.Reenters = marshaler.Method
		} else {
			f.followMarshaler(marshaler, h, e.Site)
		}
	}
}

// below returns the hole for a part at which the walk stopped.
func below(h summary.Hole, hole culprit.Hole, scope summary.Scope) summary.Hole {
	h.Codec, h.Mode, h.Scope = hole.Codec.ID, hole.Mode, scope
	h.Options, h.TypeParam, h.Zero = false, 0, false
	return h
}

// passOn leaves the contents of a part to those who know them: the callers, or the code that stores into a slot.
func (f *frame) passOn(e *Encode, hole culprit.Hole, h summary.Hole) {
	h = below(h, hole, summary.Contents)
	if hole.Param != nil {
		h.TypeParam, h.Scope = slices.Index(f.sum.TypeParams, hole.Param)+1, summary.Whole
		if h.TypeParam == 0 {
			return
		}
	}
	for _, in := range hole.Value.From {
		open := hole.Param != nil || hole.Open && (f.pkg.Shapes.Carries(hole.Type) || types.IsInterface(hole.Type) || in.Sym.Fields() == 0)
		if f.pkg.Env.Follows(h.Target) && (in.Sym.Root.Gap != value.Escaped || hole.Bad || open && (f.pkg.Own || shape.HoldsAny(hole.Type))) {
			f.wantSym(in.Sym)
		}
		if hole.Codec.Decodes {
			in.When, _ = in.When.And(f.notFilledOtherwise(in.Sym))
		}
		when, possible := in.When.And(h.When)
		if !possible || !open {
			continue
		}
		in.When = when
		if in.Sym.Type == nil && hole.Param == nil {
			in.Sym.Type = hole.Type
		}
		if f.addHole(e, h, in) && types.IsInterface(hole.Type) && f.fn.Parent() == nil {
			e.PassesOn = true
		}
		f.drainFields(e, hole, h, in)
	}
	if hole.Param != nil && !fromCaller(hole.Value) && !(value.Input{Sym: f.typeArgs[h.TypeParam-1], When: h.When}).BehindOpaqueGuard() {
		h.Zero = !hole.Value.MaybeSet()
		f.addHole(e, h, value.Input{When: h.When})
	}
}

// notFilledOtherwise returns the condition that no other branch takes a decode target by its type.
// The input picks the branch, and callers know which input they ask for:
//
//	if contentType != "application/json" { io.Copy(target.(io.Writer), body) }
func (f *frame) notFilledOtherwise(target *value.Sym) (when value.When) {
	param := f.parameter(target)
	if param == nil || f.block == nil {
		return nil
	}
	for _, user := range *param.Referrers() {
		if other, ok := user.(*ssa.TypeAssert); ok && !f.order.Reaches(other.Block(), f.block) && !f.order.Reaches(f.block, other.Block()) {
			when, _ = when.And(value.When{{Sym: target, Not: []value.Test{value.TypeTest(other.AssertedType)}}})
		}
	}
	return when
}

// addHole makes a hole of the summary or a drain from an input that reaches an encoder, and reports whether it made a hole.
func (f *frame) addHole(e *Encode, h summary.Hole, in value.Input) bool {
	in, possible := in.WithoutHooks()
	if !possible || in.Sym != nil && in.BehindOpaqueGuard() {
		return false
	}
	h.Unsure = h.Unsure || slices.ContainsFunc(in.When, func(c value.Cond) bool {
		return c.Sym.Step.Kind == value.Opaque && f.mayNameFormat(c.Sym.Parent)
	})
	h.NeedsOption = h.NeedsOption || slices.ContainsFunc(in.When, f.asksForOption)
	h.In, h.When, h.Site = in.Sym, in.When, summary.Site{}
	h.Escaped = h.Escaped || in.Escaped
	h.Later = h.Later || f.unordered || throughChannel(in.Sym)
	h.Exposed = h.Exposed || !f.usedOnce(in.Sym)
	if f.fn.Parent() != nil && (in.Sym == nil || f.isCaptured(in.Sym)) {
		h.Site = e.Site // a captured variable has no argument to stand on
	} else if e.Site.Callee != "" {
		h.Route = append([]string{e.Site.Callee}, h.Route...)
	}
	if in.Sym != nil && (f.drain(e, h) || !in.Sym.FromCaller()) {
		return false
	}
	h.When = forCallers(h.When)
	added := (in.Sym == nil || in.Sym.Fields() <= f.maxFields()) && !h.When.Overflows() && f.sum.AddHole(h)
	e.Bounded = e.Bounded || !added
	return added
}

// maxFields bounds the fields on the way to a hole. Each hole has all the callers analyzed, and theirs.
func (f *frame) maxFields() int {
	if f.inMarshaler && shape.IsMarshaler(f.run.job.Decl.Object) {
		return bound.NestedMarshalerFields
	}
	if f.pkg.Own {
		return bound.Fields
	}
	return bound.DependencyFields
}

// usedOnce reports whether s is a parameter with which the function does nothing but test it for nil and make one plain call.
func (f *frame) usedOnce(s *value.Sym) bool {
	param, calls := f.parameter(s), 0
	if param == nil {
		return false
	}
	for _, user := range *param.Referrers() {
		comparison, compares := user.(*ssa.BinOp)
		if _, isCall := user.(*ssa.Call); isCall {
			calls++
		} else if !compares || !ssafn.IsConst(comparison.Y) {
			return false
		}
	}
	return calls == 1
}

// forCallers returns the conditions that callers can decide.
func forCallers(when value.When) value.When {
	return ofParams(when).Only(func(c value.Cond) bool { return c.Sym.After(value.Opaque) == nil })
}

// ofParams is like forCallers, but keeps the opaque guards: they are what a predicate's result says.
func ofParams(when value.When) value.When {
	return when.Only(func(c value.Cond) bool { return c.Sym.FromCaller() || c.Sym.Root.Kind == value.TypeArg })
}

// fromCaller reports whether v may be a parameter, or a part of one.
func fromCaller(v *value.Value) bool {
	return slices.ContainsFunc(v.From, func(in value.Input) bool { return in.Sym.FromCaller() })
}

// followMarshaler applies the summary of a marshaler that encodes a part of its receiver.
func (f *frame) followMarshaler(m culprit.Call, h summary.Hole, site summary.Site) {
	s := f.pkg.Env.Callee(m.Method.Origin()).Summary
	if !s.Encodes() || f.depth > bound.NestedMarshalers || m.ContentsOnly && m.Value.Plain() && !fromCaller(m.Value) {
		f.offerRecursion(m, h, site)
		return
	}
	if method, embedded := value.Method(types.NewPointer(m.Type), m.Method.Name()); method != nil && len(embedded) == 0 && !m.ContentsOnly {
		before := f.inMarshaler
		f.depth, f.inMarshaler = f.depth+1, true
		c := &call{site: site, route: h.Route, when: h.When, holesOnly: true}
		f.callOn(c, value.Held{Type: m.Type, Value: m.Value}, method)
		f.depth, f.inMarshaler = f.depth-1, before
	}
}

// encodeResults handles the conversion of a func to a type whose results are encoded, such as expvar.Func.
func (f *frame) encodeResults(conversion *ssa.ChangeType) {
	named, ok := types.Unalias(conversion.Type()).(*types.Named)
	if !ok || !f.final || !shape.Is[*types.Signature](named) {
		return
	}
	for _, row := range f.pkg.Models.Of(named.Obj().Pkg()).Rows[named.Obj()] {
		if row.Part == model.Results {
			site := summary.Site{Pos: conversion.Pos(), Callee: f.pkg.name(named.Obj())}
			result := f.returnedBy(value.Held{Type: named, Value: f.get(conversion.X)}, value.Step{Kind: value.Returned})
			b := &binding{f: f, call: &call{site: site}}
			h := summary.Hole{Target: summary.Target{Codec: row.Codec, Mode: row.Mode}, Scope: summary.Whole, Exposed: true}
			b.encodeSubject(h, subject{Held: result, site: site})
		}
	}
}
