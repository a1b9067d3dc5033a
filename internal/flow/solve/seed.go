package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// seed queues the declarations that use a sink or fill a slot, and those whose results importers may need.
func (s *solver) seed() {
	seen := map[types.Object]bool{}
	for id, used := range s.index.Info.Uses {
		if used.Pkg() != s.index.Pkg && used.Pkg() != nil {
			s.catalog.NoteUse(s.index, id, used)
		}
		member := index.Member(used)
		if member == nil || seen[member] {
			continue
		}
		seen[member] = true
		if s.catalog.IsActive(member) {
			s.sinks = append(s.sinks, member)
		} else if s.isIndirect(member) {
			s.indirect = append(s.indirect, member)
		}
	}
	s.seedSinks()
	if s.budget.sinksOnly {
		return
	}
	s.seedExports()
	s.seedStores()
	s.seedMethods()
	s.seedTestHelpers()
	s.seedFromSummaries()
}

func (s *solver) seedSinks() {
	for _, obj := range s.sinks {
		if g, ok := obj.(*types.Var); ok && shape.IsGlobal(g) && s.isChanged(g) {
			s.catalog.Program.Add(summary.Note{Topic: summary.Silenced, Subject: shape.Key(g)})
		}
	}
	for _, obj := range s.sinks {
		if isTypeOrField(obj) && s.catalog.Fact(obj).Active {
			s.interpret(s.index.Users(obj)...)
		}
		stated := s.catalog.Stated(obj)
		s.queueUsers(obj, stated)
		if stated != nil && slices.ContainsFunc(stated.Holes, func(h summary.Hole) bool { return h.Registry != "" }) {
			s.registrars = append(s.registrars, obj)
		}
	}
}

func isTypeOrField(obj types.Object) bool {
	variable, isVariable := obj.(*types.Var)
	_, isType := obj.(*types.TypeName)
	return isType || isVariable && variable.IsField()
}

// isIndirect reports whether obj is an interface's method or a variable through which a value could reach an encoder.
func (s *solver) isIndirect(obj types.Object) bool {
	if shape.InStandard(obj) {
		keepers := []intrinsic.Kind{intrinsic.PutsContext, intrinsic.PutsEntry, intrinsic.AddsLink, intrinsic.Delegates}
		return s.budget.AllSlots && slices.Contains(keepers, s.catalog.Models.Intrinsic(obj))
	}
	switch obj := obj.(type) {
	case *types.Func:
		if s.budget.Wiring && shape.HasResult(obj.Signature(), s.shapes.MayEncode) {
			return true // it may pick an encoder from a table
		}
		if !shape.IsInterfaceMethod(obj) {
			return false
		}
		return s.shapes.MayEncode(obj.Type()) || s.budget.Wiring && s.shapes.Dispatches(obj.Signature().Recv().Type())
	case *types.Var:
		return !types.IsInterface(obj.Type()) && s.shapes.Dispatches(obj.Type())
	}
	return false
}

// seedFromSummaries queues the declarations that the summaries so far show to matter.
func (s *solver) seedFromSummaries() {
	switch {
	case s.budget.sinksOnly:
	case s.budget.Wiring:
		for _, obj := range s.indirect {
			s.interpret(s.index.Users(obj)...)
		}
		s.trackWhatIsHandedOut()
		s.seedInstances()
		s.seedSwitched()
	default:
		s.noteEncodingMethods()
		encoders := s.encodersAsValues()
		for _, obj := range s.indirect {
			if s.mayEncode(obj, encoders) {
				s.interpret(s.index.Users(obj)...)
			}
		}
		s.seedClients()
	}
}

func (s *solver) noteEncodingMethods() {
	for d, u := range s.units {
		if shape.Receiver(d.Object) != nil && u.summary.Encodes() && s.shapes.MayEncode(d.Object.Type()) {
			s.catalog.Program.Add(summary.Note{Topic: summary.Encoding, Subject: d.Object.Name()})
		}
	}
}

// seedSwitched queues the constructors of the types in which a field decides what a method encodes.
func (s *solver) seedSwitched() {
	for _, d := range s.index.Decls() {
		if d.IsExportedFunc() && d.Signature().Recv() == nil && shape.HasResult(d.Signature(), s.hasSwitchedMethod) {
			s.want(d, nil)
		}
	}
}

// seedInstances queues the declarations that make an instance of a generic type which encodes. It may go behind an interface there.
func (s *solver) seedInstances() {
	encodes := func(t types.Type) bool {
		return len(shape.TypeArgs(shape.Named(t))) > 0 && !shape.IsGeneric(t) && s.hasMethod(t, (*summary.Summary).Encodes)
	}
	for id, instance := range s.index.Info.Instances {
		sig, isFunc := instance.Type.(*types.Signature)
		makesOne := encodes(instance.Type) || isFunc && shape.HasResult(sig, encodes)
		if d := s.index.DeclAround(id.Pos()); d != nil && makesOne {
			s.interpret(d)
		}
	}
}

// encodersAsValues returns the types of the functions that encode an argument, and that a dependency also uses as values.
func (s *solver) encodersAsValues() (signatures []types.Type) {
	if !slices.ContainsFunc(s.indirect, func(obj types.Object) bool { return obj.Pkg() == s.index.Pkg && shape.Receiver(obj) == nil }) {
		return nil
	}
	functions := slices.Clone(s.sinks)
	for _, u := range s.units {
		functions = append(functions, u.job.Decl.Object)
	}
	for _, obj := range functions {
		fn, ok := obj.(*types.Func)
		if !ok || !s.shapes.MayEncode(fn.Type()) {
			continue
		}
		if sig := fn.Signature(); s.summaryOf(fn).Encodes() && s.index.Callers(fn).AsValue {
			signatures = append(signatures, types.NewSignatureType(nil, nil, nil, sig.Params(), sig.Results(), sig.Variadic()))
		}
	}
	return signatures
}

// mayEncode reports whether a dependency's method or variable is known to lead to an encoder in some case.
// Following all the others would be most of the work on a large program.
func (s *solver) mayEncode(obj types.Object, encoders []types.Type) bool {
	if _, isVariable := obj.(*types.Var); isVariable {
		u := s.units[s.index.Decl(obj)]
		return u != nil && u.isInterpreted() || slices.ContainsFunc(encoders, func(t types.Type) bool { return types.Identical(t, obj.Type().Underlying()) })
	}
	return s.catalog.Program.Has(summary.Encoding, obj.Name())
}

// seedStores queues the declarations that store into a slot, or into a field that is judged by all its stores.
func (s *solver) seedStores() {
	s.index.EachField(func(owner *types.Named, field *types.Var) {
		if s.isCollected(owner, field) {
			s.interpret(s.index.Writers(field).Decls...)
		}
	})
	if !s.budget.AllSlots {
		return
	}
	s.trackWhatOthersMayUse()
	isCollaborator := func(t types.Type) bool { return types.IsInterface(t) && s.shapes.Dispatches(t) }
	for _, d := range s.index.Decls() {
		if sig := d.Signature(); sig != nil && shape.HasResult(sig, isCollaborator) {
			s.interpret(d) // it may be the only use of a type as that interface
		}
	}
	for v := range s.index.Written() {
		if s.isOthersSlot(v) {
			s.interpret(s.index.Writers(v).Decls...)
		}
	}
}

// isOthersSlot reports whether v is a field of another package whose stores matter.
func (s *solver) isOthersSlot(v *types.Var) bool {
	if !v.IsField() || v.Pkg() == s.index.Pkg {
		return false
	}
	isCollected := shape.IsCollected(v) && !s.isOpenAtHome(v)
	return isCollected || s.catalog.IsActive(v) || s.shapes.Dispatches(v.Type())
}

// seedMethods queues the methods whose results are asked for through an interface: the topic of an event, and the details of an error.
func (s *solver) seedMethods() {
	if !s.budget.Wiring {
		return
	}
	for _, d := range s.index.Decls() {
		owner := shape.Receiver(d.Object)
		if owner == nil || d.Test || d.Signature().Params().Len() > 0 {
			continue
		}
		if s.index.ReturnsConstant(d) && s.pkg.Walker.MayFail(owner) {
			s.want(d, nil)
		}
		if structure, ok := owner.Underlying().(*types.Struct); ok && shape.GivesDetails(d.Signature()) && shape.ImplementsError(types.NewPointer(owner)) {
			for field := range structure.Fields() {
				s.interpret(s.index.Writers(field).Decls...)
			}
		}
	}
}

// seedTestHelpers queues the functions in tests that may be given an encoder:
//
//	func check(marshal func(any) ([]byte, error), v any)
func (s *solver) seedTestHelpers() {
	isEncoder := func(t types.Type) bool { return shape.Is[*types.Signature](t) && s.shapes.MayEncode(t) }
	for _, d := range s.index.Decls() {
		if d.Test && d.Signature() != nil && shape.HasParam(d.Signature(), isEncoder) {
			s.work.force(s.unit(d))
		}
	}
}

// isCollected reports whether all the package's stores into one of its fields are looked at.
func (s *solver) isCollected(owner *types.Named, field *types.Var) bool {
	if !shape.IsCollected(field) {
		return false
	}
	if s.budget.AllSlots {
		return !s.index.Writers(field).Exposed && !s.hasTooManyWriters(field)
	}
	if s.index.IsInternal() || !owner.Obj().Exported() {
		return false
	}
	w := s.index.Writers(field)
	isLarge := func(d *index.Decl) bool { return bound.ConstructorNodes.Past(d.Size() / 2) }
	return !w.Exposed && !bound.DependencyFieldWriters.Past(len(w.Decls)) && !slices.ContainsFunc(w.Decls, isLarge)
}

func (s *solver) hasTooManyWriters(field *types.Var) bool {
	return bound.FieldWriters.Past(len(s.index.Writers(field).Decls))
}

// isOpenAtHome reports whether the package that declares a collected field stores something unknown there.
func (s *solver) isOpenAtHome(field *types.Var) bool {
	atHome := s.catalog.Stated(field)
	return atHome != nil && len(atHome.Results) == 1 && atHome.Results[0].Open()
}
