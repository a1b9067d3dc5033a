package codec

import (
	"go/types"
	"strings"
)

// A method is one that an encoder looks for. Its parameters and results are
// lists with commas, in the notation of spelledAs.
type method struct{ name, params, results string }

// The methods that more than one encoder knows.
var (
	marshalJSON   = method{"MarshalJSON", "", "[]byte,error"}
	marshalJSONTo = method{"MarshalJSONTo", "*encoding/json/jsontext.Encoder", "error"}
	marshalText   = method{"MarshalText", "", "[]byte,error"}
	appendText    = method{"AppendText", "[]byte", "[]byte,error"}
	marshalBinary = method{"MarshalBinary", "", "[]byte,error"}
	marshalYAML   = method{"MarshalYAML", "", "any,error"}

	unmarshalJSON     = method{"UnmarshalJSON", "[]byte", "error"}
	unmarshalJSONFrom = method{"UnmarshalJSONFrom", "*encoding/json/jsontext.Decoder", "error"}
	unmarshalText     = method{"UnmarshalText", "[]byte", "error"}

	errorText = method{"Error", "", "string"}
	isZero    = method{"IsZero", "", "bool"}
)

// Asks reports whether any codec looks at a method of this name.
func Asks(name string) bool {
	switch name {
	case "Error", "IsZero", "String", "AppendText", "GobEncode", "GobDecode", "EncodeMsgpack", "DecodeMsgpack", "ProxyBSON":
		return true
	}
	return strings.HasPrefix(name, "Marshal") || strings.HasPrefix(name, "Unmarshal")
}

// A binding is a method as one type has it. The zero binding says that the type lacks it.
type binding struct {
	fn *types.Func
	// via holds the indexes of the embedded fields that promote the method.
	via []int
	// onPointer says that only a pointer to the type has the method.
	onPointer bool
}

func (b binding) found() bool { return b.fn != nil }

// on looks m up in the method sets of t and *t.
func (m method) on(t types.Type) binding {
	if !mayHaveMethods(t) {
		return binding{}
	}
	obj, index, needsAddress := types.LookupFieldOrMethod(t, false, nil, m.name)
	onPointer := obj == nil && needsAddress
	if onPointer {
		obj, index, _ = types.LookupFieldOrMethod(t, true, nil, m.name)
	}
	fn, ok := obj.(*types.Func)
	if !ok || !m.fits(fn.Signature()) {
		return binding{}
	}
	return binding{fn, index[:len(index)-1], onPointer}
}

// onValue reports whether t itself implements m.
func (m method) onValue(t types.Type) bool {
	b := m.on(t)
	return b.found() && !b.onPointer
}

func (m method) fits(sig *types.Signature) bool {
	return !sig.Variadic() && sig.TypeParams().Len() == 0 &&
		listSpelledAs(sig.Params(), m.params) && listSpelledAs(sig.Results(), m.results)
}

// firstMethod returns the first of the methods that the encoder can call on t. If there is
// none, uncalled is the first that it could have called on a value with an address.
func firstMethod(t types.Type, addressable bool, methods ...method) (called, uncalled binding) {
	for _, m := range methods {
		switch b := m.on(t); {
		case !b.found():
		case addressable || !b.onPointer:
			return b, binding{}
		case !uncalled.found():
			uncalled = b
		}
	}
	return binding{}, uncalled
}

// hasMethod reports whether t or *t has any of the methods.
func hasMethod(t types.Type, methods ...method) bool {
	called, _ := firstMethod(t, true, methods...)
	return called.found()
}

func mayHaveMethods(t types.Type) bool {
	switch types.Unalias(t).(type) {
	case *types.Named, *types.Struct, *types.Pointer, *types.Interface:
		return true
	}
	return false
}

func listSpelledAs(list *types.Tuple, want string) bool {
	for v := range list.Variables() {
		var first string
		first, want, _ = strings.Cut(want, ",")
		if !spelledAs(v.Type(), first) {
			return false
		}
	}
	return want == ""
}

// spelledAs reports whether t is the type that want spells, with full import paths.
// It descends only as far as want does, so a huge type costs nothing.
func spelledAs(t types.Type, want string) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return QualifiedName(t) == want
	case *types.Basic:
		return t.Name() == want || want == "byte" && t.Kind() == types.Uint8
	case *types.Interface:
		return want == "any" && t.Empty()
	case *types.Pointer:
		elem, ok := strings.CutPrefix(want, "*")
		return ok && spelledAs(t.Elem(), elem)
	case *types.Slice:
		elem, ok := strings.CutPrefix(want, "[]")
		return ok && spelledAs(t.Elem(), elem)
	case *types.Signature:
		return want == "func(any) error" && method{params: "any", results: "error"}.fits(t)
	}
	return false
}

// IsRichError reports whether an error type encodes itself, as those of validation libraries do.
func IsRichError(t *types.Named) bool {
	isError, marshals := false, false
	for method := range t.Methods() {
		isError = isError || method.Name() == "Error"
		marshals = marshals || method.Name() == "MarshalJSON"
	}
	return isError && marshals
}

// IsUnmarshaler reports whether a method of this name is one that a decoder calls.
func IsUnmarshaler(name string) bool {
	return name == "GobDecode" || name == "DecodeMsgpack" || strings.HasPrefix(name, "Unmarshal")
}
