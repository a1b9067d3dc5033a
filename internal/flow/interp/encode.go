package interp

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// sinks handles the values that reach an encoder.
type sinks struct {
	f *frame
	// inMarshaler says that the summary being applied is that of a marshaler which an encoder calls.
	inMarshaler bool
}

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

	// Cut names the bound that a part lies past, so that neither does.
	Cut string
	// LeftToCallers holds the parts of which the callers give evidence, each with whether all of them are in view.
	LeftToCallers map[*value.Sym]bool
}

// encode records that a value reaches an encoder, and leaves to callers and slots what only they can know.
func (k *sinks) encode(h summary.Hole, at subject, c *call) {
	f := k.f
	contentsOnly := h.Scope == summary.Contents
	e := Encode{
		Site: at.site, Decl: f.run.job.Decl.Object, Prefix: at.path, Route: h.Route, Scope: h.Scope, Origin: h.Origin,
		Purpose: at.purpose, Exposed: h.Exposed,
		Query: culprit.Query{
			Type: at.Type, Value: at.Value, Codec: codec.Lookup(h.Codec), Mode: h.Mode,
			ContentsOnly: contentsOnly, Imported: h.Imported && contentsOnly,
		},
	}
	if !f.isClosure() { // a closure's parameters are not those of its declaration
		e.When = forCallers(h.When)
	}
	graph := f.pkg.Walker.Check(e.Query)
	if h.Pending.Has(summary.JSONLog) && !k.findLogger(&e, &h, at.logger, graph.Bad()) {
		return
	}
	e.Target = h.Target
	if e.Purpose == Output || e.Purpose == Unread {
		k.followLooseEnds(&e, graph, h, c)
		k.followReplies(h, at, c)
	}
	if f.pkg.Env.Follows(h.Target) && (at.site.Pos.IsValid() || f.meeting) {
		f.run.Encodes = append(f.run.Encodes, e)
	}
}

// findLogger settles a hole's format if the logger is made in view, and otherwise notes where the logger is kept.
// It reports whether the logger may write JSON.
func (k *sinks) findLogger(e *Encode, h *summary.Hole, logger *value.Value, bad bool) bool {
	f := k.f
	if logger == nil {
		return true
	}
	format, _ := logger.Constant()
	if format == intrinsic.JSONLogger {
		h.Pending = h.Pending.Without(summary.JSONLog)
	} else if s := logger.Sym(); s != nil && bad && f.pkg.Budget.Loggers {
		f.wants.sym(s)
		e.Logger = f.slots.pathOf(s)
	}
	return format != intrinsic.TextLogger
}

func (k *sinks) followLooseEnds(e *Encode, graph culprit.Graph, h summary.Hole, c *call) {
	holes, marshalers := graph.Loose()
	for _, hole := range holes {
		if h.Scope != summary.Evidence {
			k.passOn(e, hole, h)
		}
		k.askForEvidence(e, hole, h)
	}
	if h.Scope == summary.Evidence {
		return
	}
	if first, ok := graph.FirstCall(); ok && k.startsOver(first, h, c) {
		e.Reenters = first.Method
	}
	for _, marshaler := range marshalers {
		if k.reenters(marshaler, h, c) {
			e.Reenters = marshaler.Method
		} else {
			k.followMarshaler(marshaler, h, e.Site)
		}
	}
}

// followMarshaler applies the summary of a marshaler that encodes a part of its receiver.
func (k *sinks) followMarshaler(m culprit.Call, h summary.Hole, site summary.Site) {
	f := k.f
	if m.ContentsOnly || !f.pkg.Env.Callee(m.Method.Origin()).Summary.Encodes() {
		k.offerRecursion(m, h, site)
		return
	}
	method, embedded := value.Method(types.NewPointer(m.Type), m.Method.Name())
	if method == nil || len(embedded) > 0 || f.past(bound.NestedMarshalers, f.depth) {
		return
	}
	before := k.inMarshaler
	f.depth, k.inMarshaler = f.depth+1, true
	c := &call{site: site, route: h.Route, when: h.When, holesOnly: true}
	f.callOn(c, value.Held{Type: m.Type, Value: m.Value}, method)
	f.depth, k.inMarshaler = f.depth-1, before
}

// encodeResults handles the conversion of a func to a type whose results are encoded, such as expvar.Func.
func (k *sinks) encodeResults(conversion *ssa.ChangeType) {
	f := k.f
	named, ok := types.Unalias(conversion.Type()).(*types.Named)
	if !ok || !f.final || !f.pkg.Library.Encodes(named.Obj()) {
		return
	}
	site := summary.Site{Pos: conversion.Pos(), Callee: f.pkg.name(named.Obj())}
	c := &call{site: site, args: []argument{{Held: value.Held{Type: named, Value: f.get(conversion.X)}, site: site}}}
	(&binding{f: f, call: c, name: site.Callee, callee: f.pkg.Env.Stated(named.Obj())}).applyHoles()
}
