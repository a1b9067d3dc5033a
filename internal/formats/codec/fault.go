package codec

import (
	"go/types"
	"reflect"
)

// An encoder holds what the shared rules need to know of one encoder or decoder.
type encoder struct {
	name string // as messages give it
	tag  string // the key of its struct tag
	// fallbackTag is the key that it reads where a field has nothing under the first.
	fallbackTag string
}

// tagOf returns the part of a field's tag that the encoder reads.
func (e encoder) tagOf(tags reflect.StructTag) string {
	if e.tag == "" {
		return ""
	}
	if tag := tags.Get(e.tag); tag != "" || e.fallbackTag == "" {
		return tag
	}
	return tags.Get(e.fallbackTag)
}

// fails returns a failure whose reason is the encoder's name followed by does.
func (e encoder) fails(does string) Fault {
	return Fault{Verdict: Fails, Why: e.name + " " + does}
}

// loses is like fails for a loss.
func (e encoder) loses(does string) Fault {
	return Fault{Verdict: Loses, Why: e.name + " " + does}
}

func (f Fault) when(condition When) Fault {
	f.When = condition
	return f
}

func (f Fault) of(kind Kind) Fault {
	f.Kind = kind
	return f
}

// orMachinery makes the fault one of machinery if t is that.
func (f Fault) orMachinery(t types.Type) Fault {
	if IsMachinery(t) {
		f.Kind = Machinery
	}
	return f
}

// unlessNil limits a fault to values that are set, if a t can be nil: a nil one has nothing to lose.
func (f Fault) unlessNil(t types.Type) Fault {
	if isReference(t) || isChanOrFunc(t) || isKind(t, types.UnsafePointer) {
		f.When = IfSet
	}
	return f
}

// rejects is the node of a type whose kind the encoder has no form for.
func (e encoder) rejects(t types.Type) Node {
	return Node{Fault: e.fails("cannot encode " + kindName(t)).orMachinery(t)}
}

// rejectsKey is the fault of a map with keys of that type.
func (e encoder) rejectsKey(key types.Type) Fault {
	if key.Underlying() == types.Typ[types.Invalid] {
		return Fault{} // a fact had room only for its name
	}
	return e.fails("cannot use " + kindName(key) + " as a map key").of(BadKey)
}

// withUncalled marks the node of a type whose marshaler is passed over for want of an address.
func (e encoder) withUncalled(node Node, t types.Type, uncalled binding) Node {
	switch {
	case !uncalled.found() || e.skipsReceiver(t, uncalled):
	case node.Fault.Verdict == Fails:
		node.Fault.Kind = NoAddress
	default:
		node.Fault = e.loses("does not call its " + uncalled.fn.Name() + ", which is on the pointer").
			of(NoAddress).unlessNil(t)
		node.Fault.Uncalled = uncalled.fn
	}
	return node
}

// needsAddress is the node of a value without an address, for an encoder that insists on its marshaler on the pointer.
func (e encoder) needsAddress(marshaler binding) Node {
	return Node{Fault: e.fails("needs an address to call its " + marshaler.fn.Name()).of(NoAddress)}
}

// skipsReceiver reports whether a tag leaves out the embedded field that promotes the method.
func (e encoder) skipsReceiver(t types.Type, b binding) bool {
	for _, i := range b.via {
		st, _ := as[*types.Struct](deref(t))
		if e.tagOf(reflect.StructTag(st.Tag(i))) == "-" {
			return true
		}
		t = st.Field(i).Type()
	}
	return false
}

// nilReceiver is the fault of a pointer on which the encoder calls a method without looking for nil.
func (e encoder) nilReceiver(pointer types.Type, methods ...method) Fault {
	called, _ := firstMethod(pointer, false, methods...)
	if !called.found() || hasPointerReceiver(called.fn) && len(called.via) == 0 {
		return Fault{}
	}
	return e.fails("calls " + called.fn.Name() + " on a nil pointer").when(IfNil)
}

// copiedBytes is the fault of an array of bytes that the encoder copies into a []byte, for want of an address.
func (e encoder) copiedBytes(array *types.Array, mode Mode) Fault {
	if mode.has(addressable) || QualifiedName(array.Elem()) == "" {
		return Fault{}
	}
	return e.fails("panics on an array of a defined byte type that has no address").of(NoAddress)
}
