package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// seedExports queues the exported functions and variables whose results or writes importers may need.
func (s *solver) seedExports(encodes bool) {
	if s.index.Pkg.Name() == "main" {
		return
	}
	for _, d := range s.index.Decls() {
		if s.isOptionMethod(d) {
			s.want(d, nil)
		}
		if !d.Object.Exported() || d.Test || s.fillsFromInput(d) {
			continue
		}
		if s.catalog.Own && s.tellsTeam(d) || !s.catalog.Own && s.tellsUsers(d, encodes) && d.Size() <= bound.ConstructorNodes {
			s.want(d, nil)
		}
	}
}

// isOptionMethod reports whether a declaration makes its type an option that may set what is encoded. Importers apply it without naming it:
//
//	func (m meta) apply(s *settings) { s.meta = m.value }
func (s *solver) isOptionMethod(d *index.Decl) bool {
	if shape.Receiver(d.Object) == nil || d.Object.Exported() || d.Test || !shape.IsOption(d.Signature()) {
		return false
	}
	target := shape.OptionTarget(d.Signature())
	return (s.shapes.Carries(target) || s.shapes.IsHolder(target)) && (s.catalog.Own || len(s.sinks) > 0) && s.index.InSomeInterface(d.Object.Name())
}

// fillsFromInput reports whether a method is an unmarshaler, or is like one in taking an encoder's own reader and returning only an error.
// What it stores is a copy of what another program had, and generated clients have thousands of them.
func (s *solver) fillsFromInput(d *index.Decl) bool {
	if shape.Receiver(d.Object) == nil {
		return false
	}
	sig := d.Signature()
	isReader := func(t types.Type) bool {
		named := shape.Named(t)
		return named != nil && !shape.IsError(named) && shape.IsStandard(named) && s.catalog.Models.Modelled(named.Obj().Pkg())
	}
	onlyError := sig.Results().Len() == 1 && shape.HasResult(sig, shape.IsError)
	return shape.IsUnmarshaler(d.Object) || sig.Params().Len() == 1 && shape.HasParam(sig, isReader) && onlyError
}

// tellsTeam reports whether a declaration in a module that is worked on may give its importers something to encode or to wire,
// or may set or clear a field at which an encoder would stumble.
func (s *solver) tellsTeam(d *index.Decl) bool {
	shapes := s.shapes
	matters := func(t types.Type) bool {
		return !shape.IsTypeParam(t) && (shapes.IsWiring(t) || shapes.Configures(t) || shape.OptionTarget(t) != nil || s.pkg.HasOptionalFault(t) || s.isBuilder(t))
	}
	sig := d.Signature()
	if sig == nil {
		return matters(d.Object.Type())
	}
	changeable := func(t types.Type) bool {
		_, isReference := t.Underlying().(interface{ Elem() types.Type })
		return isReference && (shapes.Carries(t) || s.pkg.HasOptionalFault(t))
	}
	if sig.Recv() != nil && (changeable(sig.Recv().Type()) || s.pkg.HasOptionalFault(sig.Recv().Type()) || s.isBuilder(sig.Recv().Type())) {
		return true
	}
	passesOn := shape.HasResult(sig, shape.IsTypeParam) && shape.HasParam(sig, shape.IsTypeParam)
	return passesOn || interp.IsCheck(d.Object) || shape.HasResult(sig, matters) || shape.HasParam(sig, changeable) ||
		shape.HasResult(sig, shape.IsAnswer) && (shape.HasParam(sig, shape.IsAny) || shape.HasParam(sig, s.pkg.HasOptionalFault)) ||
		shape.HasResult(sig, shape.IsAbstract) && s.index.Returns(d, func(t types.Type) bool { return shape.ShowsFields(t) || shape.IsAbstract(t) })
}

// isBuilder reports whether t keeps a struct with an optional fault in a field, and has a method that returns such a struct.
func (s *solver) isBuilder(t types.Type) bool {
	named := shape.Named(t)
	if named == nil || named.Obj().Pkg() != s.index.Pkg || !shape.Is[*types.Struct](named) {
		return false
	}
	for field := range named.Underlying().(*types.Struct).Fields() {
		if field.Exported() || !s.pkg.HasOptionalFault(field.Type()) {
			continue
		}
		isKept := func(result types.Type) bool {
			return types.Identical(shape.Pointee(result), shape.Pointee(field.Type()))
		}
		for method := range named.Methods() {
			if shape.HasResult(method.Signature(), isKept) {
				return true
			}
		}
	}
	return false
}

// tellsUsers is like tellsTeam for a dependency, of which far less can be afforded. encodes says that the package uses a sink.
func (s *solver) tellsUsers(d *index.Decl, encodes bool) bool {
	shapes, sig := s.shapes, d.Signature()
	if sig == nil {
		return encodes && shapes.Configures(d.Object.Type()) || shape.HoldsAny(d.Object.Type()) && !s.index.IsInternal()
	}
	takesAny := shape.HasParam(sig, shape.HoldsAny)
	takesAbstract := sig.Recv() == nil && shape.HasParam(sig, func(t types.Type) bool { return shape.IsAbstract(t) && !shape.IsStandard(t) })
	for result := range sig.Results().Variables() {
		t := result.Type()
		switch {
		case shape.IsTypeParam(t):
		case shape.HoldsAny(t) && !s.index.IsInternal():
			return true
		case sig.Recv() == nil && s.catalog.Models.IsLogger(t) && len(s.catalog.Program.JSONLogs)+len(s.catalog.Program.TextLogs) > 0:
			return true
		case takesAny && (shapes.Carries(t) || shape.OptionTarget(t) != nil):
			return true
		case encodes && (shapes.Dispatches(t) || shape.OptionTarget(t) != nil && shapes.Carries(shape.OptionTarget(t))):
			return true
		case takesAbstract && encodes && shapes.Configures(t):
			return true
		case takesAbstract && !s.index.IsInternal() && shape.HasCollectedField(t):
			return true
		case shape.IsAbstract(t) && sig.Recv() == nil && !s.index.IsInternal() && s.index.Returns(d, shape.ShowsFields):
			return true
		}
	}
	// A setter puts its argument into its receiver.
	return takesAny && sig.Recv() != nil && sig.Results().Len() == 0 && shape.HasExportedAny(sig.Recv().Type())
}

// hasSwitchedMethod reports whether a field of t decides what one of its methods encodes.
func (s *solver) hasSwitchedMethod(t types.Type) bool {
	onReceiver := func(c value.Cond) bool {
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
		if field := part.Field(); field != nil && field.Exported() && field.Pkg() == s.index.Pkg && shape.IsAny(field.Type()) {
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
