package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// register notes the types that reach a registry.
func (k *sinks) register(h summary.Hole, at subject) {
	if !k.registerKnown(h, at) {
		k.f.run.Notes = append(k.f.run.Notes, summary.Note{Topic: summary.RegistersUnknown})
	}
}

// registerKnown reports whether all that a value may be is noted, or left to the callers.
func (k *sinks) registerKnown(h summary.Hole, at subject) bool {
	f, e := k.f, &Encode{Site: at.site}
	if param, ok := types.Unalias(shape.Pointee(at.Type)).(*types.TypeParam); ok {
		h.TypeParam, h.Scope = slices.Index(f.sum.TypeParams, param)+1, summary.Whole
		return h.TypeParam > 0 && k.addHole(e, h, value.Input{})
	}
	if !types.IsInterface(at.Type) {
		f.run.Notes = append(f.run.Notes, summary.Registration(at.Type)...)
		return !shape.IsGeneric(at.Type)
	}
	for _, held := range at.Value.Holds {
		k.register(h, subject{Held: held, site: at.site})
	}
	known := at.Value.Unknown == value.Known && !at.Value.Set
	h.TypeParam, h.Scope = 0, summary.Whole
	for _, in := range at.Value.From {
		f.wants.sym(in.Sym)
		isArgument := in.Sym.FromCaller() && in.Sym.Fields() == 0
		// The input's conditions are left out: whatever a guard says, it may be registered.
		if !isArgument || !k.calledByName() || !k.addHole(e, h, value.Input{Sym: in.Sym}) {
			known = false
		}
	}
	return known
}

// calledByName reports whether each call of the function applies its summary: it is not
// a closure or a method, which may be called through a func value or an interface.
func (k *sinks) calledByName() bool {
	f, fn := k.f, k.f.run.job.Decl.Object
	if f.meeting || f.isClosure() {
		return false
	}
	return shape.Receiver(fn) == nil && !f.pkg.Index.Callers(fn).AsValue
}
