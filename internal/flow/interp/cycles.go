package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// noteCycles looks whether a store into a field, or into its map or slice, has made two structs point to each other:
//
//	child.Parent = n
//	n.Children = append(n.Children, child)
func (f *frame) noteCycles(places []*value.Sym, stored *value.Value, reg ssa.Value) {
	if !f.pkg.Own || f.meeting {
		return
	}
	for _, place := range places {
		at := place
		for at.Parent != nil && at.Step.Kind != value.Field {
			at = at.Parent
		}
		field := at.Field()
		if field == nil {
			continue
		}
		for _, other := range f.pkg.Shapes.LeadingBack(field.Origin()) {
			inner := f.structsIn(stored, place.Type, shape.Core(field.Type()))
			if slices.ContainsFunc(inner, func(content *value.Value) bool {
				return f.pointsBack(content, shape.Core(field.Type()), other, at.Parent)
			}) {
				f.addCycle(at.Parent.Type, field, other, isMadeInPlace(reg))
			}
		}
	}
}

// structsIn returns the contents of the structs of type core that a value of type t is, points to or has as elements.
func (f *frame) structsIn(v *value.Value, t, core types.Type) []*value.Value {
	for _, in := range v.From {
		f.wantSym(in.Sym)
	}
	switch {
	case t == nil || v.IsNone():
		return nil
	case types.Identical(t, core):
		return []*value.Value{v}
	case shape.Is[*types.Pointer](t):
		var contents []*value.Value
		for _, place := range placesOf(v) {
			contents = append(contents, f.structsIn(f.read(place), shape.Pointee(t), core)...)
		}
		return contents
	}
	return f.structsIn(f.element(v), value.AnyElem.Type(t), core)
}

// pointsBack reports whether a field of a struct's content points to a place, or has such a pointer as an element.
func (f *frame) pointsBack(content *value.Value, t types.Type, field *types.Var, to *value.Sym) bool {
	fields := slices.Collect(t.Underlying().(*types.Struct).Fields())
	n := slices.IndexFunc(fields, func(own *types.Var) bool { return own.Origin() == field })
	if n < 0 {
		return false
	}
	ref := content.Part(value.Step{Kind: value.Field, N: n})
	if !shape.Is[*types.Pointer](field.Type()) {
		ref = f.element(ref)
	}
	return slices.Contains(placesOf(ref), to)
}

// isMadeInPlace reports whether a struct is made only to be stored, and so is the child of the one that gets it:
//
//	account.Profile = &Profile{Owner: account}
func isMadeInPlace(reg ssa.Value) bool {
	switch reg.(type) {
	case *ssa.Alloc, *ssa.Call:
		users := slices.DeleteFunc(slices.Clone(*reg.Referrers()), func(user ssa.Instruction) bool {
			_, fills := user.(*ssa.FieldAddr)
			return fills
		})
		return len(users) == 1
	}
	return false
}

// addCycle takes a lone pointer for the way back. Of two it takes a new child's, or else the one that has just closed the cycle.
func (f *frame) addCycle(owner types.Type, closing, other *types.Var, toNewChild bool) {
	cycle := summary.Cycle{Back: shape.FieldKey(owner, closing), Forward: other.Name(), Function: shape.Name(nil, f.run.job.Decl.Object)}
	if (toNewChild || !shape.Is[*types.Pointer](closing.Type())) && shape.Is[*types.Pointer](other.Type()) {
		cycle.Back, cycle.Forward = shape.FieldKey(shape.Core(closing.Type()), other), closing.Name()
	}
	f.run.Cycles = append(f.run.Cycles, cycle)
}
