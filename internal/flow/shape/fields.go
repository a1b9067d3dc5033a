package shape

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// IsCollected reports whether a field is an exported interface with methods, which is judged by all that is stored in it.
func IsCollected(field *types.Var) bool {
	if !field.Exported() || !IsAbstract(field.Type()) {
		return false
	}
	return Named(field.Type()) != nil && !InStandard(field)
}

// IsOption reports whether t is a func that may change a struct, as a functional option does.
func IsOption(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	if !ok || sig.Params().Len() != 1 || !ActsOnly(sig) {
		return false
	}
	target := sig.Params().At(0).Type()
	return Is[*types.Pointer](target) && Is[*types.Struct](Pointee(target)) && !IsStandard(Pointee(target))
}

// ActsOnly reports whether a function is called for its effect: it returns nothing, or only an error.
func ActsOnly(sig *types.Signature) bool {
	return sig.Results().Len() == 0 || sig.Results().Len() == 1 && IsError(sig.Results().At(0).Type())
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
		isFuncOrChannel := Is[*types.Signature](t.Elem()) || Is[*types.Chan](t.Elem())
		return isFuncOrChannel || IsError(t.Elem()) || codec.IsResource(Pointee(t.Elem()))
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
	for i := 0; ok && i < structure.NumFields(); i++ {
		if test(structure.Field(i)) {
			return true
		}
	}
	return false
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
	if !ok || Named(t) == nil || IsStandard(t) {
		return false
	}
	return slices.ContainsFunc(slices.Collect(iface.Methods()), test)
}

// IsSideList reports whether a struct's ith field is a slice that its JSON tag leaves out, so that it can only steer a marshaler.
func IsSideList(owner types.Type, i int) bool {
	structure, ok := owner.Underlying().(*types.Struct)
	return ok && Is[*types.Slice](structure.Field(i).Type()) && reflect.StructTag(structure.Tag(i)).Get("json") == "-"
}
