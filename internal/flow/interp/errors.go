package interp

import (
	"cmp"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
)

// errorSlot returns the values of type t that are used as errors, if t keeps details that may be encoded. Otherwise it is nil.
func (sl *slots) errorSlot(t types.Type) *value.Sym {
	if !sl.pkg.Shapes.IsHolder(shape.Pointee(t)) || !shape.ImplementsError(t) {
		return nil
	}
	return sl.mem.Slot(slotpath.New(slotpath.Step{Kind: slotpath.Errors, Type: typename.Key(t)}), t)
}

// putError records an error that keeps details. One that is no pointer has no identity, so each of its slots is put by itself.
func (f *frame) putError(slot slotpath.Path, t types.Type, boxed *ssa.MakeInterface) {
	put := func(slot slotpath.Path, v *value.Value, site summary.Site) {
		f.stores.addPending(pendingStore{Store: summary.Store{Slot: slot, Value: v, Adds: true}, site: site, when: f.mem.When})
	}
	structure, isValue := t.Underlying().(*types.Struct)
	if !isValue {
		put(slot, f.get(boxed.X), summary.Site{})
		return
	}
	for i, field := range slices.Collect(structure.Fields()) {
		if f.pkg.Shapes.KeepsIn(t, field.Origin()) {
			content := f.part(value.Held{Type: t, Value: f.get(boxed.X)}, value.Step{Kind: value.Field, N: i})
			put(slot.Then(shape.FieldSlot(t, field).Last()), content.Value, summary.Site{Pos: cmp.Or(boxed.X.Pos(), f.pos)})
		}
	}
}

// foundError returns the error that a call such as errors.As finds, and stores it in the call's target if there is one.
func (lib *intrinsics) foundError(common *ssa.CallCommon) *value.Value {
	f := lib.f
	if f.pkg.Library.Intrinsic(ssafn.Callee(common)) != intrinsic.FindsError {
		return nil
	}
	if len(common.Args) == 1 {
		return f.errorsOf(common.Signature().Results().At(0).Type())
	}
	target := ssafn.Unboxed(common.Args[1])
	if found := f.errorsOf(shape.Pointee(target.Type())); found != nil {
		f.mem.Store(f.get(target), found)
	}
	return nil
}

// errorsOf is like errorSlot, and also takes an interface by which code asks any error for its details:
//
//	var detailed interface{ Details() map[string]any }
func (f *frame) errorsOf(t types.Type) *value.Value {
	if iface, ok := t.Underlying().(*types.Interface); ok && f.pkg.Budget.Wiring && !shape.IsTypeParam(t) {
		for method := range iface.Methods() {
			if shape.GivesDetails(method.Signature()) {
				all := f.mem.Slot(detailsSlot(method), t)
				return f.guards.where(value.Of(all), value.Cond{In: []value.Test{value.TypeTest(t)}})
			}
		}
	}
	if slot := f.slots.errorSlot(t); slot != nil {
		return value.Of(slot)
	}
	return nil
}

// noteDetails records what the methods of a value return, where it is used as an error.
func (f *frame) noteDetails(boxed *ssa.MakeInterface) {
	t := boxed.X.Type()
	if !shape.IsError(boxed.Type()) || shape.Named(t) == nil {
		return
	}
	for method := range shape.Named(t).Methods() {
		if !shape.GivesDetails(method.Signature()) {
			continue
		}
		step := value.Step{Kind: value.Returned, Text: method.Name()}
		details := f.returnedBy(value.Held{Type: t, Value: value.Box(t, f.get(boxed.X))}, step)
		store := summary.Store{Slot: detailsSlot(method), Value: value.Box(t, value.Any).With(step, details.Value), Adds: true}
		f.stores.addPending(pendingStore{Store: store, site: summary.Site{Pos: boxed.X.Pos()}, when: f.mem.When})
	}
}

func detailsSlot(method *types.Func) slotpath.Path {
	return slotpath.New(slotpath.Step{Kind: slotpath.Details, Name: method.Name()})
}
