package shape

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/typename"
)

// Receiver returns the type that declares a method, or nil if obj is no method.
func Receiver(obj types.Object) *types.Named {
	fn, ok := obj.(*types.Func)
	if !ok || fn.Signature().Recv() == nil {
		return nil
	}
	return Named(fn.Signature().Recv().Type())
}

// IsInterfaceMethod reports whether an interface declares fn.
func IsInterfaceMethod(fn *types.Func) bool {
	recv := fn.Signature().Recv()
	return recv != nil && types.IsInterface(recv.Type())
}

// IsMarshaler reports whether obj is a method that an encoder or decoder may call.
func IsMarshaler(obj types.Object) bool { return Receiver(obj) != nil && codec.Asks(obj.Name()) }

// IsUnmarshaler reports whether obj is a method that a decoder may call.
func IsUnmarshaler(obj types.Object) bool {
	return Receiver(obj) != nil && codec.IsUnmarshaler(obj.Name())
}

// IsGlobal reports whether v is a package's variable.
func IsGlobal(v *types.Var) bool { return v.Pkg() != nil && v.Parent() == v.Pkg().Scope() }

// Name returns an object's name for a reader of package from: writeJSON, json.Marshal, Encoder.Encode.
func Name(from *types.Package, obj types.Object) string {
	if obj.Pkg() != nil && obj.Pkg() != from {
		return obj.Pkg().Name() + "." + localName(obj)
	}
	return localName(obj)
}

// Key returns the name that a function or variable has in the whole program: "encoding/json.Encoder.Encode".
func Key(obj types.Object) string {
	if obj.Pkg() == nil {
		return localName(obj)
	}
	return obj.Pkg().Path() + "." + localName(obj)
}

func localName(obj types.Object) string {
	if recv := Receiver(obj); recv != nil {
		return recv.Obj().Name() + "." + obj.Name()
	}
	return obj.Name()
}

// FieldKey is like Key for a field. It is "" if the struct has no name.
func FieldKey(owner types.Type, field *types.Var) string {
	if name := codec.QualifiedName(owner); name != "" {
		return name + "." + field.Name()
	}
	return ""
}

// FieldSlot returns the name of a field's slot in all structs of its type, which must have a name.
func FieldSlot(owner types.Type, field *types.Var) slotpath.Path {
	return slotpath.New(slotpath.Step{Kind: slotpath.Field, Type: codec.QualifiedName(owner), Name: field.Name()})
}

// InterfaceSlot returns the name of the slot that holds the types which are used as an interface.
func InterfaceSlot(iface types.Type) slotpath.Path {
	return slotpath.New(slotpath.Step{Kind: slotpath.Interface, Type: typename.Key(iface)})
}

// ParamType returns the type that a function with parameters takes argument i as, in a call that spreads no slice.
func ParamType(sig *types.Signature, i int) types.Type {
	last := sig.Params().Len() - 1
	t := sig.Params().At(min(i, last)).Type()
	if slice, ok := t.(*types.Slice); ok && sig.Variadic() && i >= last {
		return slice.Elem()
	}
	return t
}

// HasParam reports whether the type of some parameter passes the test.
func HasParam(sig *types.Signature, test func(types.Type) bool) bool { return has(sig.Params(), test) }

// HasResult reports whether the type of some result passes the test.
func HasResult(sig *types.Signature, test func(types.Type) bool) bool {
	return has(sig.Results(), test)
}

func has(tuple *types.Tuple, test func(types.Type) bool) bool {
	for v := range tuple.Variables() {
		if test(v.Type()) {
			return true
		}
	}
	return false
}

// TypeParams returns a function's type parameters, its receiver's first.
func TypeParams(sig *types.Signature) []*types.TypeParam {
	ofReceiver := sig.RecvTypeParams()
	if recv := sig.Recv(); recv != nil && types.IsInterface(recv.Type()) {
		if named, ok := recv.Type().(*types.Named); ok {
			ofReceiver = named.Origin().TypeParams()
		}
	}
	return slices.AppendSeq(slices.Collect(ofReceiver.TypeParams()), sig.TypeParams().TypeParams())
}

// Declared returns the types that a package declares at its top level.
func Declared(pkg *types.Package) []*types.Named {
	var declared []*types.Named
	for _, name := range pkg.Scope().Names() {
		if obj, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok {
			if named, ok := obj.Type().(*types.Named); ok {
				declared = append(declared, named)
			}
		}
	}
	return declared
}

// IsPredicate reports whether a function may be a guard on the content of an any.
func IsPredicate(fn types.Object) bool {
	sig, ok := fn.Type().(*types.Signature)
	if !ok || sig.Results().Len() != 1 {
		return false
	}
	return HasResult(sig, IsAnswer) && HasParam(sig, IsAny)
}

// IsCheck reports whether a function takes an error or a bool first and returns nothing, as one does that ends the program on a failure:
//
//	func check(err error) { if err != nil { log.Fatal(err) } }
func IsCheck(fn types.Object) bool {
	sig, ok := fn.Type().(*types.Signature)
	if !ok || sig.Recv() != nil {
		return false
	}
	if sig.Results().Len() > 0 || sig.Params().Len() == 0 {
		return false
	}
	first := sig.Params().At(0).Type()
	return IsError(first) || IsBasic(first, types.IsBoolean)
}
