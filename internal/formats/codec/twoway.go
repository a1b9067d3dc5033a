package codec

import (
	"go/types"
	"slices"
	"strings"
)

// unmarshalerFor returns the name of the method that reads what a marshaler writes, or "" if name is no marshaler's.
func unmarshalerFor(name string) string {
	switch name {
	case "GobEncode":
		return "GobDecode"
	case "EncodeMsgpack":
		return "DecodeMsgpack"
	case "AppendText":
		return "UnmarshalText"
	case "MarshalJSONTo":
		return "UnmarshalJSONFrom"
	}
	if format, ok := strings.CutPrefix(name, "Marshal"); ok && format != "" {
		return "Unmarshal" + format
	}
	return ""
}

// IsMarshaler reports whether a method of this name is one with which a type encodes itself.
func IsMarshaler(name string) bool { return unmarshalerFor(name) != "" }

// PointerMarshalers returns the marshalers that *t has and t lacks.
func PointerMarshalers(t types.Type) (marshalers []*types.Func) {
	for _, fn := range methodsOf(t) {
		if !IsMarshaler(fn.Name()) {
			continue
		}
		if onValue, _, _ := types.LookupFieldOrMethod(t, false, nil, fn.Name()); onValue == nil {
			marshalers = append(marshalers, fn)
		}
	}
	return marshalers
}

// WritesOneWay reports whether t has a marshaler on the pointer, and no unmarshaler to match.
func WritesOneWay(t types.Type) bool {
	for _, fn := range PointerMarshalers(t) {
		if back, _, _ := types.LookupFieldOrMethod(t, true, nil, unmarshalerFor(fn.Name())); back == nil {
			return true
		}
	}
	return false
}

// EncodesItself reports whether t or *t has a marshaler for any format.
func EncodesItself(t types.Type) bool {
	return slices.ContainsFunc(methodsOf(t), func(fn *types.Func) bool { return IsMarshaler(fn.Name()) })
}

// DecodesItself reports whether t or *t has an unmarshaler for any format.
func DecodesItself(t types.Type) bool {
	return slices.ContainsFunc(methodsOf(t), func(fn *types.Func) bool { return IsUnmarshaler(fn.Name()) })
}

// methodsOf returns the methods of *t.
func methodsOf(t types.Type) (methods []*types.Func) {
	if named, ok := types.Unalias(t).(*types.Named); ok && !embedsAny(t) {
		return slices.Collect(named.Methods()) // far cheaper than a method set
	}
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		methods = append(methods, selection.Obj().(*types.Func))
	}
	return methods
}

func embedsAny(t types.Type) bool {
	st, ok := as[*types.Struct](t)
	return ok && slices.ContainsFunc(slices.Collect(st.Fields()), (*types.Var).Embedded)
}
