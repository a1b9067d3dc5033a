package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/sink"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// encode records that a value reaches an encoder, and leaves to callers what only they can know.
func (f *frame) encode(h summary.Hole, at subject, c *call) {
	q := culprit.Query{Type: at.Type, Value: at.Value, Codec: codec.Lookup(h.Codec), Mode: h.Mode, ContentsOnly: !h.Whole, OnlyAny: h.Later && !h.Whole}
	e := Encode{Site: at.site, Function: f.nameOf(f.unit.obj), Query: q, Prefix: at.path, Route: h.Route, Unread: h.Dry && q.Codec.Decodes, unit: f.unit, when: forCallers(h.When)}
	if receiverOf(f.unit.obj) != nil && codec.Asks(f.unit.obj.Name()) {
		e.Marshaler = f.unit.obj.(*types.Func)
	}
	graph := f.walker.Check(q)
	if h.Logger != "" {
		made := ""
		if len(c.args) > 0 {
			if made, _ = c.args[0].Value.Constant(); c.args[0].Value.Sym() != nil && f.follows(h) && graph.Bad() {
				f.wantSym(c.args[0].Value.Sym())
			}
		}
		if e.IfLogsAreJSON = made != jsonLogger; !e.IfLogsAreJSON {
			h.Logger = ""
		}
	}
	if first, ok := graph.FirstCall(); ok && f.startsOver(first, h, c) {
		e.Reenters = first.Method
	}
	holes, calls := graph.Loose()
	for _, hole := range holes {
		f.passOn(hole, h, at.site)
		e.passesOn = e.passesOn || types.IsInterface(hole.Type) && hole.Open && passesOn(hole.Value) && f.fn.Parent() == nil
	}
	for _, marshaler := range calls {
		if f.reenters(marshaler, h, c) {
			e.Reenters = marshaler.Method
		} else {
			f.followMarshaler(marshaler, h, at.site)
		}
	}
	if e.Target = h.Target; f.follows(h) && at.site.Pos.IsValid() {
		f.out.encodes = append(f.out.encodes, e)
	}
}

// passOn makes a hole of the function's own from each parameter that the walk stopped at.
func (f *frame) passOn(hole culprit.Hole, h summary.Hole, site summary.Site) {
	h.Codec, h.Mode, h.Options, h.TypeParam, h.Whole, h.Zero = hole.Codec.ID, hole.Mode, false, 0, false, false
	if hole.Param != nil {
		if h.TypeParam, h.Whole = slices.Index(f.sum.TypeParams, hole.Param)+1, true; h.TypeParam == 0 {
			return
		}
	}
	for _, in := range hole.Value.From {
		open := hole.Param != nil || hole.Open && f.worthPassingOn(in.Sym, hole.Type)
		if f.follows(h) && (in.Sym.Root.Gap != value.Escaped || hole.Bad || open && f.own) {
			f.wantSym(in.Sym)
		}
		if hole.Codec.Decodes {
			in.When, _ = in.When.And(f.notFilledOtherwise(in.Sym))
		}
		if when, ok := in.When.And(h.When); ok && open {
			in.When = when
			f.addHole(h, in, site)
		}
	}
	if hole.Param != nil && !passesOn(hole.Value) && !(value.Input{Sym: f.typeArgs[h.TypeParam-1], When: h.When}).Murky() {
		h.Zero = !hole.Value.MaybeSet()
		f.addHole(h, value.Input{When: h.When}, site)
	}
}

// notFilledOtherwise returns the condition that no other branch takes a decode target by its type.
// The input picks the branch, and callers know which input they ask for:
//
//	if contentType != "application/json" { io.Copy(target.(io.Writer), body) }
func (f *frame) notFilledOtherwise(target *value.Sym) (when value.When) {
	n := slices.Index(f.params, target) - len(f.fn.FreeVars)
	if n < 0 || f.block == nil {
		return nil
	}
	for _, user := range *f.fn.Params[n].Referrers() {
		if other, ok := user.(*ssa.TypeAssert); ok && !f.order.reaches(other.Block(), f.block) && !f.order.reaches(f.block, other.Block()) {
			when, _ = when.And(value.When{{Sym: target, Not: []value.Test{value.TypeTest(other.AssertedType)}}})
		}
	}
	return when
}

// worthPassingOn reports whether a caller is likely to know what the interfaces in a part of its argument hold.
// Each hole has all the callers analyzed, and theirs, so one that lies deep in a long-lived object is let go.
func (f *frame) worthPassingOn(s *value.Sym, t types.Type) bool {
	const maxFields = 3
	fields := 0
	for _, step := range s.Chain() {
		if step.Step.Kind == value.Field {
			fields++
		}
	}
	if types.IsInterface(t) {
		return fields <= maxFields
	}
	return fields < maxFields && (f.carries(t) || fields == 0)
}

func (f *frame) addHole(h summary.Hole, in value.Input, site summary.Site) {
	in, ok := in.WithoutHooks()
	if !ok || in.Sym != nil && in.Murky() {
		return
	}
	h.Unsure = h.Unsure || slices.ContainsFunc(in.When, func(c value.Cond) bool {
		return c.Sym.Step.Kind == value.Asked && f.mayNameFormat(c.Sym.Parent)
	})
	h.In, h.When, h.Escaped, h.Site = in.Sym, forCallers(in.When), h.Escaped || in.Escaped, summary.Site{}
	if f.fn.Parent() != nil && (in.Sym == nil || isParam(in.Sym) && in.Sym.Root.N < len(f.fn.FreeVars)) {
		h.Site = site // a captured variable has no argument to stand on
	} else if h.Route = append([]string{site.Callee}, h.Route...); site.Callee == "" {
		h.Route = h.Route[1:]
	}
	if in.Sym != nil && (f.encodedLater(&h) || !isParam(in.Sym)) {
		return
	}
	f.sum.AddHole(h)
}

// wantSym notes that the outcome depends on a value that more analysis may tell.
func (f *frame) wantSym(s *value.Sym) {
	const maxOrigins = 4 // after more calls than that, one of them is sure to hide it
	var origins []*origin
	for from := f.origins[s.Top()]; from != nil; from = from.before {
		if origins = append(origins, from); len(origins) > maxOrigins {
			return
		}
	}
	for _, from := range origins {
		if !from.unit.wanted {
			f.wantedUnits = append(f.wantedUnits, from.unit)
		} else if from.unit.running {
			from.unit.waiters = append(from.unit.waiters, f.unit)
		}
	}
	if g := f.globalOf(s); g != nil {
		f.wantedGlobals = append(f.wantedGlobals, g)
	}
}

// forCallers returns the conditions that callers can decide.
func forCallers(when value.When) value.When {
	return when.Only(func(c value.Cond) bool {
		return (isParam(c.Sym) || c.Sym.Root.Kind == value.TypeArg) && c.Sym.After(value.Asked) == nil
	})
}

// followMarshaler applies the summary of a marshaler that encodes a part of its receiver.
func (f *frame) followMarshaler(m culprit.Call, h summary.Hole, site summary.Site) {
	if s, _ := f.consult(m.Method.Origin(), f.unit); !s.Encodes() || f.depth > 2 || m.ContentsOnly && m.Value.Plain() && !passesOn(m.Value) {
		f.offerRecursion(m, h, site)
		return
	}
	if method, embedded := value.Method(types.NewPointer(m.Type), m.Method.Name()); method != nil && len(embedded) == 0 && !m.ContentsOnly {
		f.depth++
		c := &call{site: site, route: h.Route, when: h.When, holesOnly: true}
		f.callOn(c, value.Held{Type: m.Type, Value: m.Value}, method)
		f.depth--
	}
}

// checkFuncResults handles the conversion of a func to a type whose results are encoded.
func (f *frame) checkFuncResults(conversion *ssa.ChangeType) {
	named, ok := types.Unalias(conversion.Type()).(*types.Named)
	if !ok || !f.final || !is[*types.Signature](named) {
		return
	}
	for _, row := range f.object(named.Obj()).rows {
		if row.Part == sink.Results {
			site := summary.Site{Pos: conversion.Pos(), Callee: f.nameOf(named.Obj())}
			result := f.returnedBy(value.Held{Type: named, Value: f.get(conversion.X)}, value.Step{Kind: value.Returned})
			b := &binding{frame: f, call: &call{site: site}}
			b.encodeSubject(summary.Hole{Target: summary.Target{Codec: row.Codec, Mode: row.Mode}, Whole: true}, subject{Held: result, site: site})
		}
	}
}
