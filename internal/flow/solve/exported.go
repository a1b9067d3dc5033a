package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// seedExports queues the exported functions and variables whose results or writes importers may need.
func (s *solver) seedExports() {
	if s.index.Pkg.Name() == "main" {
		return
	}
	for _, d := range s.index.Decls() {
		if s.isOptionMethod(d) || s.tellsImporters(d) {
			s.want(d, nil)
		}
	}
}

func (s *solver) tellsImporters(d *index.Decl) bool {
	if !d.Object.Exported() || d.Test || s.fillsFromInput(d) {
		return false
	}
	if s.budget.wholeAPI {
		return s.tellsTeam(d)
	}
	return s.tellsUsers(d) && !bound.ConstructorNodes.Past(d.Size())
}

// isOptionMethod reports whether a declaration makes its type an option that may set what is encoded. Importers apply it without naming it:
//
//	func (m meta) apply(s *settings) { s.meta = m.value }
func (s *solver) isOptionMethod(d *index.Decl) bool {
	if shape.Receiver(d.Object) == nil || d.Object.Exported() || d.Test {
		return false
	}
	target := shape.OptionTarget(d.Signature())
	if target == nil || !s.budget.wholeAPI && len(s.sinks) == 0 {
		return false
	}
	return (s.shapes.Carries(target) || s.shapes.IsHolder(target)) && s.index.InSomeInterface(d.Object.Name())
}

// fillsFromInput reports whether a method is an unmarshaler, or is like one in taking an encoder's own reader and returning only an error.
// What it stores is a copy of what another program had, and generated clients have thousands of them.
func (s *solver) fillsFromInput(d *index.Decl) bool {
	if shape.Receiver(d.Object) == nil {
		return false
	}
	if shape.IsUnmarshaler(d.Object) {
		return true
	}
	sig := d.Signature()
	if sig.Params().Len() != 1 || sig.Results().Len() != 1 || !shape.HasResult(sig, shape.IsError) {
		return false
	}
	reader := shape.Named(sig.Params().At(0).Type())
	return reader != nil && shape.IsStandard(reader) && s.isEncodersPackage(reader.Obj().Pkg())
}

func (s *solver) isEncodersPackage(pkg *types.Package) bool {
	return pkg != nil && s.catalog.Models.Modelled(pkg)
}

// tellsTeam reports whether a declaration in a module that is worked on may give its importers something to encode or to wire,
// or may set or clear a field at which an encoder would stumble.
func (s *solver) tellsTeam(d *index.Decl) bool {
	sig := d.Signature()
	if sig == nil {
		return s.mattersToTeam(d.Object.Type())
	}
	if recv := sig.Recv(); recv != nil && s.mattersAsReceiver(recv.Type()) {
		return true
	}
	switch {
	case shape.HasResult(sig, s.mattersToTeam), shape.HasParam(sig, s.isChangeable):
		return true
	case shape.HasResult(sig, shape.IsTypeParam) && shape.HasParam(sig, shape.IsTypeParam): // it may pass its argument on
		return true
	case shape.IsCheck(d.Object):
		return true
	case shape.HasResult(sig, shape.HoldsErrors) && s.makesPlainError(d): // what an encoder writes whole
		return true
	case shape.HasResult(sig, shape.IsAnswer) && (shape.HasParam(sig, shape.IsAny) || shape.HasParam(sig, s.pkg.HasOptionalFault)): // a guard
		return true
	}
	return shape.HasResult(sig, shape.IsAbstract) && s.index.Returns(d, func(t types.Type) bool { return shape.ShowsFields(t) || shape.IsAbstract(t) })
}

func (s *solver) makesPlainError(d *index.Decl) bool {
	makes := func(d *index.Decl) bool { return s.index.Makes(d, shape.IsPlainError) }
	returnsList := !shape.HasResult(d.Signature(), shape.IsError) // nearly every function calls one that returns an error
	return makes(d) || returnsList && slices.ContainsFunc(s.index.Used(d), makes)
}

// mattersToTeam reports whether importers may want to know more of a value than its type.
func (s *solver) mattersToTeam(t types.Type) bool {
	switch {
	case shape.IsTypeParam(t):
		return false
	case s.shapes.IsWiring(t), s.shapes.Configures(t), shape.OptionTarget(t) != nil:
		return true
	}
	return s.pkg.HasOptionalFault(t) || s.isBuilder(t)
}

func (s *solver) mattersAsReceiver(t types.Type) bool {
	return s.isChangeable(t) || s.pkg.HasOptionalFault(t) || s.isBuilder(t)
}

// isChangeable reports whether a function that is given a t may change what an encoder finds in it.
func (s *solver) isChangeable(t types.Type) bool {
	_, isReference := t.Underlying().(interface{ Elem() types.Type })
	return isReference && (s.shapes.Carries(t) || s.pkg.HasOptionalFault(t))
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

// tellsUsers is like tellsTeam for a dependency, of which far less can be afforded.
func (s *solver) tellsUsers(d *index.Decl) bool {
	sig := d.Signature()
	if sig == nil {
		return s.isPublicContent(d.Object.Type()) || len(s.sinks) > 0 && s.shapes.Configures(d.Object.Type())
	}
	if shape.HasResult(sig, func(t types.Type) bool { return s.resultTellsUsers(d, t) }) {
		return true
	}
	// A setter puts its argument into its receiver.
	isSetter := sig.Recv() != nil && sig.Results().Len() == 0 && shape.HasParam(sig, shape.HoldsAny)
	return isSetter && shape.HasExportedAny(sig.Recv().Type())
}

func (s *solver) isPublicContent(t types.Type) bool {
	return shape.HoldsAny(t) && !s.index.IsInternal()
}

func (s *solver) resultTellsUsers(d *index.Decl, t types.Type) bool {
	sig, option := d.Signature(), shape.OptionTarget(t)
	encodes := len(s.sinks) > 0
	switch {
	case shape.IsTypeParam(t):
		return false
	case s.isPublicContent(t):
		return true
	case shape.HoldsErrors(t) && !shape.IsError(t):
		return s.makesPlainError(d)
	case shape.HasParam(sig, shape.HoldsAny) && (s.isEnvelope(t) || option != nil): // it is made around its argument
		return true
	case encodes && s.shapes.Dispatches(t), encodes && option != nil && s.shapes.Carries(option): // an encoder, or an option of one
		return true
	case sig.Recv() != nil:
		return false
	}
	return s.constructorTellsUsers(d, t)
}

// isEnvelope reports whether a t may keep an any in which an encoder is interested. Another package's struct that hides it,
// as the calls that a generated mock records do, counts only in a package that encodes.
func (s *solver) isEnvelope(t types.Type) bool {
	named := shape.Named(t)
	isOthers := named != nil && named.Obj().Pkg() != s.index.Pkg && shape.Is[*types.Struct](named)
	if isOthers && len(s.sinks) == 0 {
		return shape.HasExportedAny(t)
	}
	return s.shapes.Carries(t)
}

func (s *solver) constructorTellsUsers(d *index.Decl, t types.Type) bool {
	program := &s.catalog.Program
	if s.catalog.Models.IsLogger(t) && (program.HasAny(summary.JSONLogs) || program.HasAny(summary.TextLogs)) {
		return true
	}
	takesAbstract := shape.HasParam(d.Signature(), func(t types.Type) bool { return shape.IsAbstract(t) && !shape.IsStandard(t) })
	switch {
	case takesAbstract && len(s.sinks) > 0 && s.shapes.Configures(t): // it wires an encoder
		return true
	case s.index.IsInternal():
		return false
	case takesAbstract && shape.HasCollectedField(t):
		return true
	}
	return shape.IsAbstract(t) && s.index.Returns(d, shape.ShowsFields)
}
