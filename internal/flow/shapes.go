package flow

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/typename"
)

// shapes remembers answers about types that decide which functions are worth analyzing.
type shapes struct {
	carriers map[types.Type]bool
}

func pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

func is[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}

func isTypeParam(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.TypeParam)
	return ok
}

func isInterface(t types.Type) bool { return types.IsInterface(t) && !isTypeParam(t) }

// isAny reports whether t is an empty interface or a type parameter.
func isAny(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && (iface.NumMethods() == 0 || isTypeParam(t))
}

func isError(t types.Type) bool { return codec.QualifiedName(t) == "error" }

// isAbstract reports whether t is an interface with methods whose content may be followed.
func isAbstract(t types.Type) bool { return types.IsInterface(t) && !isAny(t) && !codec.IsLive(t) }

// holdsAny reports whether t is an any, or a slice or map of them.
func holdsAny(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Slice:
		return isAny(u.Elem()) || is[*types.Map](u.Elem()) && holdsAny(u.Elem())
	case *types.Map:
		return isAny(u.Elem())
	}
	return isAny(t)
}

// carries reports whether a value of type t has an any near its surface.
func (s *shapes) carries(t types.Type) bool {
	if t == nil || is[*types.Basic](t) {
		return false
	}
	carries, known := s.carriers[t]
	if !known {
		budget := 200
		if carries = reachesAny(t, 0, &budget); s.carriers == nil {
			s.carriers = map[types.Type]bool{}
		}
		s.carriers[t] = carries
	}
	return carries
}

func reachesAny(t types.Type, structs int, budget *int) bool {
	const maxStructs = 3
	if *budget--; *budget < 0 {
		return false
	}
	switch u := t.Underlying().(type) {
	case *types.Struct:
		if structs == maxStructs || isStandard(t) {
			return false
		}
		for field := range u.Fields() {
			if (field.Exported() || field.Embedded() || structs == 0) && reachesAny(field.Type(), structs+1, budget) {
				return true
			}
		}
	case interface{ Elem() types.Type }:
		return reachesAny(u.Elem(), structs, budget)
	}
	return isAny(t)
}

func isStandard(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && inStandard(named.Obj())
}

func inStandard(obj types.Object) bool {
	return obj.Pkg() == nil || typename.IsStandard(obj.Pkg().Path())
}

func hasParam(sig *types.Signature, test func(types.Type) bool) bool {
	for param := range sig.Params().Variables() {
		if test(param.Type()) {
			return true
		}
	}
	return false
}

// sinkLike reports whether a function of that type could be a sink. One that takes
// its values as ...any and returns no error is a logger's, whose format is not followed.
func sinkLike(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	if !ok {
		return false
	}
	n, results := sig.Params().Len(), sig.Results()
	if sig.Variadic() && (results.Len() == 0 || !isError(results.At(results.Len()-1).Type())) {
		n--
	}
	for i := range n {
		if t := sig.Params().At(i).Type(); holdsAny(t) && !IsGeneric(t) {
			return true
		}
	}
	return false
}

// dispatches reports whether t is a func, an interface or a table of them through which a sink could be called.
func dispatches(t types.Type) bool {
	if table, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
		t = table.Elem()
	}
	if iface, ok := t.Underlying().(*types.Interface); ok && !isStandard(t) {
		for method := range iface.Methods() {
			if sinkLike(method.Type()) {
				return true
			}
		}
	}
	return sinkLike(t)
}

// configures is like dispatches, and also takes a struct with such a field.
func configures(t types.Type) bool {
	if table, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
		t = pointee(table.Elem())
	}
	if structure, ok := t.Underlying().(*types.Struct); ok && !isStandard(t) {
		for field := range structure.Fields() {
			if dispatches(field.Type()) {
				return true
			}
		}
	}
	return dispatches(t)
}

// IsGeneric reports whether t still has a type parameter in it, and so is no one type.
func IsGeneric(t types.Type) bool {
	for range 4 {
		if named, ok := types.Unalias(t).(*types.Named); ok {
			return slices.ContainsFunc(typeArgsOf(named), isTypeParam)
		}
		outer, ok := t.(interface{ Elem() types.Type })
		if !ok {
			break
		}
		t = outer.Elem()
	}
	return isTypeParam(t)
}

func showsFields(t types.Type) bool {
	return codec.ShowsField(pointee(t)) || is[*types.Signature](t) || is[*types.Chan](t)
}

func isStandardPackage(pkg *types.Package) bool { return typename.IsStandard(pkg.Path()) }
