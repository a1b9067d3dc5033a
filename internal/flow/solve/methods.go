package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// hasSwitchedMethod reports whether a field of t decides what one of its methods encodes.
func (s *solver) hasSwitchedMethod(t types.Type) bool {
	onReceiver := func(c *value.Cond) bool {
		return c.Sym.Root.Kind == value.Param && c.Sym.Root.N == 0 && c.Sym.Fields() > 0
	}
	return s.hasMethod(t, func(sum *summary.Summary) bool {
		return sum != nil && slices.ContainsFunc(sum.Holes, func(h summary.Hole) bool {
			return s.catalog.WritesJSON(h.Target) && slices.ContainsFunc(h.When, onReceiver)
		})
	})
}

func (s *solver) hasMethod(t types.Type, test func(*summary.Summary) bool) bool {
	named := shape.Named(t)
	if named == nil || shape.IsStandard(named) {
		return false
	}
	for method := range named.Methods() {
		if test(s.summaryOf(method.Origin())) {
			return true
		}
	}
	return false
}

// summaryOf returns a function's summary so far, or nil.
func (s *solver) summaryOf(fn types.Object) *summary.Summary {
	if u := s.units[s.index.Decl(fn)]; u != nil && s.catalog.Stated(fn) == nil {
		return u.summary
	}
	return s.catalog.Stated(fn)
}

// renderedFields returns the exported fields that a method of this package encodes. Their users may hand a value over.
func (s *solver) renderedFields(u *unit) (fields []*types.Var) {
	if shape.Receiver(u.job.Decl.Object) == nil {
		return nil
	}
	for _, part := range interp.RenderedFields(u.summary) {
		field := part.Field()
		if field == nil || field.Pkg() != s.index.Pkg {
			continue
		}
		if field.Exported() && shape.IsAny(field.Type()) {
			fields = append(fields, field.Origin())
		}
	}
	return fields
}

// adapterOf returns the func type of a method that encodes its receiver's results, or nil. Its users may hand a handler over.
func (s *solver) adapterOf(u *unit) types.Object {
	if owner := shape.Receiver(u.job.Decl.Object); owner != nil && shape.Is[*types.Signature](owner) && interp.EncodesResults(u.summary) {
		return owner.Origin().Obj()
	}
	return nil
}
