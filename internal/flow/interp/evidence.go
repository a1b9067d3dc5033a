package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// askForEvidence leaves it to the callers to show whether a faulty part of a parameter is set:
//
//	func save(c *Config) { json.Marshal(c) } // fails only if some caller has set c.TLS
func (k *sinks) askForEvidence(e *Encode, hole culprit.Hole, h summary.Hole) {
	f := k.f
	if !hole.Bad || !f.pkg.Budget.Evidence {
		return
	}
	if f.meeting || f.run.job.Decl.Test {
		return // it has no callers that count
	}
	if h.Scope != summary.Evidence {
		h.Origin = e.Site
	}
	h = below(h, hole, summary.Evidence)
	for _, in := range hole.Value.From {
		f.wants.sym(in.Sym)
		f.wants.predicates(h.When)
		if !in.Sym.FromCaller() {
			continue
		}
		inView := f.isCaptured(in.Sym) || !f.isClosure() && f.pkg.Index.AllCallersInView(f.run.job.Decl.Object)
		if !inView && (!hole.NeedsWitness || !k.callersMaySet(in.Sym, hole.Type)) {
			continue
		}
		when, possible := in.When.And(h.When)
		in.When = when
		if possible && k.addHole(e, h, in) {
			if e.LeftToCallers == nil {
				e.LeftToCallers = map[*value.Sym]bool{}
			}
			e.LeftToCallers[in.Sym] = inView
		}
	}
}

// HasOptionalFault reports whether a common encoder takes some values of a struct type and not others.
func (p *Package) HasOptionalFault(t types.Type) bool {
	core := shape.Core(t)
	return !shape.IsStandard(core) && p.Walker.DependsOnValue(core, codec.Lookup(codec.JSON))
}

// callersMaySet reports whether a part is data that callers in other packages put together. An error that is itself a parameter
// is set by the store that puts it into the value, and what a struct keeps to itself is set by its methods.
func (k *sinks) callersMaySet(s *value.Sym, t types.Type) bool {
	f, fn := k.f, k.f.run.job.Decl.Object
	if f.isClosure() || !fn.Exported() || f.pkg.Index.Callers(fn).AsValue {
		return false
	}
	if types.IsInterface(t) && s.Field() == nil {
		return false
	}
	first := s.After(value.Field)
	if s.Top() != f.receiver() || first == nil {
		return true
	}
	return first.Field() == nil || first.Field().Exported()
}

// asksForOption reports whether a condition needs a field to be set that only functional options set, or that picks a dependency's format.
func (k *sinks) asksForOption(c *value.Cond) bool {
	f, field := k.f, c.Sym.Field()
	if field == nil || !c.NotNil() || field.Exported() {
		return false
	}
	picksFormat := c.Sym.Top() == f.receiver() && shape.IsBasic(field.Type(), types.IsInteger|types.IsString)
	return picksFormat && !f.pkg.Budget.Guards || f.pkg.Index.OnlyOptionsSet(field)
}
