package shape

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// IsCollected reports whether a field is an exported interface with methods, which is judged by all that is stored in it.
func IsCollected(field *types.Var) bool {
	return field.Exported() && IsAbstract(field.Type()) && codec.QualifiedName(field.Type()) != "" && !InStandard(field)
}

// IsOption reports whether t is a func that may change a struct, as a functional option does.
func IsOption(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	if !ok || sig.Params().Len() != 1 || sig.Results().Len() > 1 || HasResult(sig, func(t types.Type) bool { return !IsError(t) }) {
		return false
	}
	target := sig.Params().At(0).Type()
	return Is[*types.Pointer](target) && Is[*types.Struct](Pointee(target)) && !IsStandard(Pointee(target))
}

// OptionTarget returns the struct that a functional option, or an interface with one such method, changes. It is nil for any other t.
func OptionTarget(t types.Type) types.Type {
	if iface, ok := t.Underlying().(*types.Interface); ok && iface.NumMethods() == 1 {
		t = iface.Method(0).Type()
	}
	if !IsOption(t) {
		return nil
	}
	return Pointee(t.Underlying().(*types.Signature).Params().At(0).Type())
}

// OnlyCodeSets reports whether a field is nil until code stores into it, since input hardly ever describes what it holds.
// A plain func or channel is left out: most encoders reject one that is nil too.
func OnlyCodeSets(field *types.Var) bool {
	switch t := types.Unalias(field.Type()).(type) {
	case *types.Named:
		return codec.IsLive(t)
	case *types.Chan:
		return false
	case interface{ Elem() types.Type }:
		return IsError(t.Elem()) || Is[*types.Signature](t.Elem()) || Is[*types.Chan](t.Elem()) || codec.IsResource(Pointee(t.Elem()))
	}
	return false
}

// HasCollectedField reports whether t is, or points to, a struct with an exported field of an interface with methods.
func HasCollectedField(t types.Type) bool { return hasField(t, IsCollected) }

// HasExportedAny reports whether t is, or points to, a struct with an exported field that holds an any.
func HasExportedAny(t types.Type) bool {
	return hasField(t, func(field *types.Var) bool { return field.Exported() && HoldsAny(field.Type()) })
}

func hasField(t types.Type, test func(*types.Var) bool) bool {
	structure, ok := Pointee(t).Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(structure.Fields()), test)
}

// IsSealed reports whether t is a named interface with an unexported method, which only its own package's types can have.
func IsSealed(t types.Type) bool {
	return hasMethod(t, func(method *types.Func) bool { return !method.Exported() })
}

// IsMarker reports whether t is a sealed interface with a method that takes and returns nothing, and so only lists its types.
func IsMarker(t types.Type) bool {
	return hasMethod(t, func(method *types.Func) bool {
		return !method.Exported() && method.Signature().Params().Len()+method.Signature().Results().Len() == 0
	})
}

// hasMethod reports whether t is a named interface outside the standard library with a method that passes the test.
func hasMethod(t types.Type, test func(*types.Func) bool) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && Named(t) != nil && !IsStandard(t) && slices.ContainsFunc(slices.Collect(iface.Methods()), test)
}

// LeadingBack returns the exported fields through which what a field holds can lead back to the field's own struct.
// For Children, that is Parent:
//
//	type Node struct { Parent *Node; Children []*Node }
func (c *Cache) LeadingBack(field *types.Var) []*types.Var {
	back, known := c.leadingBack[field]
	if !known && field.Exported() && !field.Embedded() {
		if c.leadingBack == nil {
			c.leadingBack = map[*types.Var][]*types.Var{}
		}
		back = leadingBack(field)
		c.leadingBack[field] = back
	}
	return back
}

func leadingBack(field *types.Var) (back []*types.Var) {
	inner, ok := Core(field.Type()).Underlying().(*types.Struct)
	if !ok || IsStandard(Core(field.Type())) {
		return nil
	}
	for other := range inner.Fields() {
		outer, ok := Core(other.Type()).Underlying().(*types.Struct)
		if ok && other != field && other.Exported() && !other.Embedded() && declares(outer, field) {
			back = append(back, other)
		}
	}
	return back
}

func declares(structure *types.Struct, field *types.Var) bool {
	for own := range structure.Fields() {
		if own.Origin() == field.Origin() {
			return true
		}
	}
	return false
}
