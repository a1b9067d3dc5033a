package codec

import "go/types"

// maxPointers bounds a run of pointers, which `type P *P` makes endless.
const maxPointers = 8

// is reports whether the underlying type of t is a T. A type parameter is of no kind.
func is[T types.Type](t types.Type) bool {
	_, ok := as[T](t)
	return ok
}

// as returns the underlying type of t if it is a T.
func as[T types.Type](t types.Type) (under T, ok bool) {
	if isTypeParam(t) {
		return under, false
	}
	under, ok = t.Underlying().(T)
	return under, ok
}

func isTypeParam(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.TypeParam)
	return ok
}

// isBasic reports whether t is a basic type with any of the properties.
func isBasic(t types.Type, info types.BasicInfo) bool {
	basic, ok := as[*types.Basic](t)
	return ok && basic.Info()&info != 0
}

func isKind(t types.Type, kind types.BasicKind) bool {
	basic, ok := as[*types.Basic](t)
	return ok && basic.Kind() == kind
}

// mayBeByte reports whether t is a byte, or a type parameter that may stand for one.
func mayBeByte(t types.Type) bool { return isKind(t, types.Uint8) || isTypeParam(t) }

// mayBeString is like mayBeByte for any string type.
func mayBeString(t types.Type) bool { return isBasic(t, types.IsString) || isTypeParam(t) }

func isChanOrFunc(t types.Type) bool { return is[*types.Chan](t) || is[*types.Signature](t) }

// isUnrepresentable reports whether t is of a kind that no text format has a form for.
func isUnrepresentable(t types.Type) bool {
	return isChanOrFunc(t) || isBasic(t, types.IsComplex) || isKind(t, types.UnsafePointer)
}

// isReference reports whether t is a pointer, slice, map or interface.
func isReference(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map, *types.Interface:
		return !isTypeParam(t)
	}
	return false
}

func isEmptyArray(t types.Type) bool {
	array, ok := as[*types.Array](t)
	return ok && array.Len() == 0
}

// canBeEmpty reports whether the classic omitempty option leaves out the zero value of t.
func canBeEmpty(t types.Type) bool {
	return mayHaveNoElements(t) || isBasic(t, types.IsBoolean|types.IsInteger|types.IsFloat|types.IsString)
}

// mayHaveNoElements reports whether a t can be nil or of length 0, strings aside.
func mayHaveNoElements(t types.Type) bool { return isReference(t) || isEmptyArray(t) || isTypeParam(t) }

// deref removes one pointer, if there is one.
func deref(t types.Type) types.Type {
	if pointer, ok := as[*types.Pointer](t); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

// derefAll removes up to maxPointers pointers.
func derefAll(t types.Type) types.Type {
	for i := 0; i < maxPointers && is[*types.Pointer](t); i++ {
		t = deref(t)
	}
	return types.Unalias(t)
}

// isEndlessPointer reports whether t leads to nothing but pointers, as `type P *P` does.
func isEndlessPointer(t types.Type) bool {
	for slow, fast := t, deref(t); is[*types.Pointer](fast); slow, fast = deref(slow), deref(deref(fast)) {
		if types.Identical(slow, fast) {
			return true
		}
	}
	return false
}

// maxLookahead bounds how many types a rule reads below the one at hand.
const maxLookahead = 64

// A lookahead counts the types that a rule has read.
type lookahead int

// spent counts one more type, and reports whether that is one too many.
func (n *lookahead) spent() bool {
	*n++
	return *n > maxLookahead
}

// holdsNothing reports whether t is an empty struct or array, which has nothing to lose.
func holdsNothing(t types.Type) bool {
	st, ok := as[*types.Struct](t)
	return ok && st.NumFields() == 0 || isEmptyArray(t)
}

// kindName names the kind of t with its article, for messages.
func kindName(t types.Type) string {
	switch under := t.Underlying().(type) {
	case *types.Chan:
		return "a channel"
	case *types.Signature:
		return "a func"
	case *types.Map:
		return "a map"
	case *types.Slice:
		return "a slice"
	case *types.Array:
		return "an array"
	case *types.Pointer:
		return "a pointer"
	case *types.Struct:
		return "a struct"
	case *types.Basic:
		switch {
		case under.Info()&types.IsComplex != 0:
			return "a complex number"
		case under.Kind() == types.UnsafePointer:
			return "an unsafe pointer"
		case under.Info()&(types.IsInteger|types.IsUnsigned) == types.IsInteger:
			return "an " + under.Name()
		}
		return "a " + under.Name()
	}
	return "an interface"
}

// isPlainString reports whether t is string itself, or a type parameter that may stand for it.
func isPlainString(t types.Type) bool { return spelledAs(t, "string") || isTypeParam(t) }

func exportsField(st *types.Struct) bool {
	for v := range st.Fields() {
		if v.Exported() {
			return true
		}
	}
	return false
}

// ShowsField reports whether t is a struct with an exported or embedded field.
func ShowsField(t types.Type) bool {
	if st, ok := as[*types.Struct](t); ok {
		for v := range st.Fields() {
			if v.Exported() || v.Embedded() {
				return true
			}
		}
	}
	return false
}

// isUnportable reports whether t is unrepresentable or a uintptr, which some encoders reject too.
func isUnportable(t types.Type) bool { return isUnrepresentable(t) || isKind(t, types.Uintptr) }
