package codec

import (
	"go/types"
	"slices"
)

// A front codec stands for a framework: it keeps the types that the framework handles
// itself from the encoder behind it, and hands the rest over.

// handTo is the node of a value that another codec takes over as it is.
func handTo(id ID, t types.Type, mode Mode) Node {
	return Node{Edges: []Edge{{Step: Same, Type: t, Mode: mode, Codec: id}}}
}

// beforeJSON is the node of a type that a framework leaves to encoding/json.
// The content of an interface comes back to the front codec, in that mode.
func beforeJSON(t types.Type, mode Mode) Node {
	if is[*types.Interface](t) {
		return stdJSON.open(t, mode)
	}
	return handTo(JSON, t, Root)
}

// answersTo reports whether t itself has a method of one of these names. Signatures are not compared, since a
// type that is rebuilt from a fact lacks them. An unrelated method of the same name can only suppress a finding.
func answersTo(t types.Type, names ...string) bool {
	if pointer, ok := t.(*types.Pointer); ok && isTypeParam(pointer.Elem()) {
		return true
	}
	return mayHaveMethods(t) && slices.ContainsFunc(names, func(name string) bool {
		obj, _, _ := types.LookupFieldOrMethod(t, false, nil, name)
		_, isMethod := obj.(*types.Func)
		return isMethod
	})
}

// mayBe reports whether t is one of the types spelled, or a type parameter, which may stand for any.
func mayBe(t types.Type, spellings ...string) bool {
	return isTypeParam(t) || slices.ContainsFunc(spellings, func(want string) bool { return spelledAs(t, want) })
}

// mayBeSliceOf reports whether t is an unnamed slice whose element may be one of the types spelled.
func mayBeSliceOf(t types.Type, spellings ...string) bool {
	slice, ok := t.(*types.Slice)
	return ok && mayBe(slice.Elem(), spellings...)
}

// mayBeMapOf is like mayBeSliceOf for a map with string keys.
func mayBeMapOf(t types.Type, spellings ...string) bool {
	m, ok := t.(*types.Map)
	return ok && mayBe(m.Key(), "string") && mayBe(m.Elem(), spellings...)
}

// exportedMethods returns the methods that reflection finds on a value of type t.
func exportedMethods(t types.Type) []*types.Func {
	var methods []*types.Func
	for selection := range types.NewMethodSet(t).Methods() {
		if fn, ok := selection.Obj().(*types.Func); ok && fn.Exported() {
			methods = append(methods, fn)
		}
	}
	return methods
}
