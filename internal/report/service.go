package report

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// isService reports whether a type hides its fields on purpose: it has exported methods, and either guards or
// drives something, or is used through a pointer and hands out its data. A tag shows that the fields are meant as data.
func isService(t types.Type) bool {
	structure, ok := t.Underlying().(*types.Struct)
	if !ok {
		return false
	}
	drives := false
	for i := range structure.NumFields() {
		if structure.Tag(i) != "" {
			return false
		}
		drives = drives || isMovingPart(structure.Field(i).Type())
	}
	onValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		fn := method.Obj()
		handsOut := onValue.Lookup(fn.Pkg(), fn.Name()) == nil && isGetter(method.Type())
		if fn.Exported() && (drives || handsOut) {
			return true
		}
	}
	return false
}

func isMovingPart(t types.Type) bool {
	t = culprit.Path{Root: types.Unalias(t)}.Pointee()
	switch under := t.Underlying().(type) {
	case *types.Chan, *types.Signature:
		return true
	case *types.Interface:
		return !under.Empty()
	}
	named, ok := t.(*types.Named)
	return ok && (codec.IsResource(t) || named.Obj().Pkg().Path() == "sync")
}

// isGetter reports whether t is a func that takes nothing and returns one value.
func isGetter(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	return ok && sig.Params().Len() == 0 && sig.Results().Len() == 1
}
