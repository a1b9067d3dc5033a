package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
)

// faultyVariants returns those types of a marker interface that an encoder may object to, or value.None.
// They stand in for the result of an indirect call that is not followed, since such a type exists to be passed that way:
//
//	type Result interface{ isResult() }
//	result := session.handler()(request)
func (p *Package) faultyVariants(t types.Type) *value.Value {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || !p.Budget.Wiring || !shape.IsMarker(named) {
		return value.None
	}
	if known := p.variants[named]; known != nil {
		return known
	}
	faulty := value.None
	for _, variant := range shape.Declared(named.Obj().Pkg()) {
		pointer := types.NewPointer(variant)
		if p.implements(variant, named.Underlying().(*types.Interface)) && p.Walker.MayFail(pointer) {
			faulty = value.Join(faulty, value.Box(pointer, value.Any))
		}
	}
	if p.variants == nil {
		p.variants = map[*types.Named]*value.Value{}
	}
	p.variants[named] = faulty
	return faulty
}

// implementationsOf returns the methods that a method value may be, if its receiver is an unknown interface value and its result may be encoded.
// Only an unexported method has all its implementations in view.
func (f *frame) implementationsOf(fn value.Func) (funcs []value.Func) {
	p := f.pkg
	wanted, isMethod := summary.CodeOf(fn).Object.(*types.Func)
	if !p.Budget.Wiring || !isMethod || !shape.HasResult(wanted.Signature(), shape.IsAny) {
		return nil
	}
	if wanted.Exported() {
		return nil
	}
	iface, isInterface := fn.Bound[0].Type.Underlying().(*types.Interface)
	if !isInterface || slices.ContainsFunc(fn.Bound[0].Value.Holds, func(h value.Held) bool { return !types.IsInterface(h.Type) }) {
		return nil
	}
	for _, t := range p.Index.Types() {
		pointer := types.NewPointer(t)
		method, embedded := value.Method(pointer, wanted.Name())
		if len(embedded) == 0 && p.implements(t, iface) {
			f.wants.results(method)
			receiver := value.Held{Type: method.Signature().Recv().Type(), Value: value.Any}
			funcs = append(funcs, value.Func{Code: p.function(method, nil), Bound: []value.Held{receiver}})
		}
	}
	return funcs
}

// noteImplementation records that the program uses a type as an interface through which values may reach an encoder.
// A call whose receiver cannot be traced counts in main if it fails for all such types. A type's own methods are no such use.
func (f *frame) noteImplementation(t, iface types.Type) {
	named := shape.Named(t)
	if named == nil || shape.IsGeneric(t) || shape.Receiver(f.run.job.Decl.Object) == named {
		return
	}
	if shape.Named(iface) == nil || !f.pkg.Shapes.Dispatches(iface) {
		return
	}
	use := [2]string{typename.Key(iface), typename.Key(t)}
	if f.run.implementations[use] {
		return
	}
	if f.run.implementations == nil {
		f.run.implementations = map[[2]string]bool{}
	}
	f.run.implementations[use] = true
	slot := shape.InterfaceSlot(iface)
	f.stores.record(&summary.Record{Header: summary.Header{Kind: summary.Offers, Slot: slot}}, summary.Site{})
	f.stores.record(&summary.Record{Header: summary.Header{Slot: slot, Picked: true}, Content: value.Held{Value: value.Box(t, value.Any)}}, summary.Site{})
}

// implements reports whether a pointer to a type of the program, which is not generic, has an interface's methods.
func (p *Package) implements(t *types.Named, iface *types.Interface) bool {
	return t.TypeParams().Len() == 0 && !p.Index.InTest(t.Obj().Pos()) && types.Implements(types.NewPointer(t), iface)
}
