// Package shape answers questions about types that decide what is worth analyzing.
//
// It knows no encoder's rules, and looks at no code.
package shape

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/typename"
)

// Any is the type any.
var Any = types.Universe.Lookup("any").Type()

// Pointee returns what t points to, or t if it is no pointer.
func Pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// Core returns the type behind pointers, slices, maps and channels: T for map[string][]*T.
func Core(t types.Type) types.Type {
	for range bound.Levels { // `type S []S` has no end
		outer, ok := t.Underlying().(interface{ Elem() types.Type })
		if !ok {
			break
		}
		t = outer.Elem()
	}
	return types.Unalias(t)
}

// Named returns the named type that t is or points to, or nil.
func Named(t types.Type) *types.Named {
	named, _ := types.Unalias(Pointee(t)).(*types.Named)
	return named
}

// Is reports whether the underlying type of t is a T.
func Is[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}

// IsBasic reports whether t is a basic type with one of the properties.
func IsBasic(t types.Type, properties types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&properties != 0
}

// IsAnswer reports whether t is what a guard's function returns: a bool, or a reflect.Kind.
func IsAnswer(t types.Type) bool {
	return IsBasic(t, types.IsBoolean) || codec.QualifiedName(t) == "reflect.Kind"
}

// IsTypeParam reports whether t is a type parameter.
func IsTypeParam(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.TypeParam)
	return ok
}

// IsInterface reports whether t is an interface and no type parameter.
func IsInterface(t types.Type) bool { return types.IsInterface(t) && !IsTypeParam(t) }

// IsAny reports whether t is an empty interface or a type parameter.
func IsAny(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && (iface.NumMethods() == 0 || IsTypeParam(t))
}

var errorType = types.Universe.Lookup("error").Type()

// IsError reports whether t is the type error.
func IsError(t types.Type) bool { return types.Unalias(t) == errorType }

// ImplementsError reports whether a t can be used as an error.
func ImplementsError(t types.Type) bool {
	return types.Implements(t, errorType.Underlying().(*types.Interface))
}

// IsAbstract reports whether t is an interface with methods whose content may be followed.
func IsAbstract(t types.Type) bool { return types.IsInterface(t) && !IsAny(t) && !codec.IsLive(t) }

// HoldsAny reports whether t is an any, or a slice or map of them.
func HoldsAny(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Slice:
		m, isMap := u.Elem().Underlying().(*types.Map)
		return IsAny(u.Elem()) || isMap && IsAny(m.Elem())
	case *types.Map:
		return IsAny(u.Elem())
	}
	return IsAny(t)
}

// IsGeneric reports whether t still has a type parameter in it, and so is no one type.
func IsGeneric(t types.Type) bool {
	budget := bound.TypeNodes
	return isGeneric(t, &budget)
}

func isGeneric(t types.Type, budget *int) bool {
	*budget--
	if *budget < 0 {
		return false
	}
	generic := func(t types.Type) bool { return isGeneric(t, budget) }
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return slices.ContainsFunc(TypeArgs(t), generic)
	case *types.Map:
		return generic(t.Key()) || generic(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(field *types.Var) bool { return generic(field.Type()) })
	case interface{ Elem() types.Type }:
		return generic(t.Elem())
	}
	return IsTypeParam(t)
}

// TypeArgs returns the type arguments of t, which may be nil.
func TypeArgs(t *types.Named) []types.Type {
	if t == nil {
		return nil
	}
	return slices.Collect(t.TypeArgs().Types())
}

// ShowsFields reports whether an encoder finds anything in a t that could be at fault.
func ShowsFields(t types.Type) bool {
	return codec.ShowsField(Pointee(t)) || Is[*types.Signature](t) || Is[*types.Chan](t)
}

// IsStandard reports whether the standard library declares t.
func IsStandard(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && InStandard(named.Obj())
}

// InStandard reports whether the standard library or the language declares obj.
func InStandard(obj types.Object) bool {
	return obj.Pkg() == nil || typename.IsStandard(obj.Pkg().Path())
}
