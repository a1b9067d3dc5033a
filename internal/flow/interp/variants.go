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
	if !ok || !p.Own || !shape.IsMarker(named) {
		return value.None
	}
	if known := p.variants[named]; known != nil {
		return known
	}
	faulty := value.None
	for _, variant := range shape.Declared(named.Obj().Pkg()) {
		pointer := types.NewPointer(variant)
		declaredAsOne := variant.TypeParams().Len() == 0 && types.Implements(pointer, named.Underlying().(*types.Interface))
		if declaredAsOne && !p.Index.InTest(variant.Obj().Pos()) && p.Walker.MayFail(pointer) {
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
	if !p.Own || !isMethod || wanted.Exported() || wanted.Pkg() != p.Index.Pkg || !shape.HasResult(wanted.Signature(), shape.IsAny) {
		return nil
	}
	iface, isInterface := fn.Bound[0].Type.Underlying().(*types.Interface)
	if !isInterface || slices.ContainsFunc(fn.Bound[0].Value.Holds, func(h value.Held) bool { return !types.IsInterface(h.Type) }) {
		return nil
	}
	for _, t := range shape.Declared(p.Index.Pkg) {
		pointer := types.NewPointer(t)
		method, embedded := value.Method(pointer, wanted.Name())
		if method != nil && len(embedded) == 0 && t.TypeParams().Len() == 0 && !p.Index.InTest(t.Obj().Pos()) && types.Implements(pointer, iface) {
			f.wantResults(method)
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
	if named == nil || shape.IsGeneric(t) || shape.Named(iface) == nil || !f.pkg.Shapes.Dispatches(iface) || shape.Receiver(f.run.job.Decl.Object) == named {
		return
	}
	slot := shape.InterfaceSlot(iface)
	use := slot.String() + " " + typename.Key(t)
	if !slices.Contains(f.run.implementations, use) {
		f.run.implementations = append(f.run.implementations, use)
		f.record(&summary.Record{Header: summary.Header{Kind: summary.Offers, Slot: slot}}, summary.Site{})
		f.record(&summary.Record{Header: summary.Header{Slot: slot, Picked: true}, Content: value.Held{Value: value.Box(t, value.Any)}}, summary.Site{})
	}
}
