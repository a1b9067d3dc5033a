package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"strings"
)

// The encoders that stem from github.com/ugorji/go/codec.
const (
	Ugorji ID = "ugorji"
	// HashicorpMsgpack is github.com/hashicorp/go-msgpack from 1.1 on.
	HashicorpMsgpack ID = "hashicorp-msgpack"
)

var (
	ugorjiCodec           = Codec{ID: Ugorji, Name: ugorji.name, Tag: "codec", FallbackTag: ugorji.fallbackTag, Look: ugorji.look}
	hashicorpMsgpackCodec = Codec{ID: HashicorpMsgpack, Name: hashicorpMsgpack.name, Tag: "codec", FallbackTag: hashicorpMsgpack.fallbackTag, Look: hashicorpMsgpack.look}
)

// The modes of ugorji/codec and its forks.
const (
	// UgorjiAnyHandle says that the handle may be the one for JSON. Without it, the format is a binary one.
	UgorjiAnyHandle Mode = addressable << (iota + 1)
	ugorjiInner          // below the root
)

// An ugorjiFork is the library or a fork of it.
type ugorjiFork struct {
	encoder
	// recent says that it has the library's changes since version 1.1, such as complex numbers with no imaginary part.
	recent bool
}

var (
	ugorji           = ugorjiFork{encoder{name: "ugorji/codec", tag: "codec", fallbackTag: "json"}, true}
	hashicorpMsgpack = ugorjiFork{encoder{name: "go-msgpack", tag: "codec", fallbackTag: "json"}, false}
)

// look mirrors an encoder that always finds a method on the pointer, and writes what a channel holds as a list.
func (u ugorjiFork) look(t types.Type, mode Mode, _ Env) Node {
	mode &^= addressable
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		node := partNode(Pointee, under.Elem(), mode|ugorjiInner)
		if !u.recent {
			node.Fault = u.nilScalarPointer(t, mode)
		}
		return node
	case *types.Interface:
		return u.open(t, mode)
	case *types.Signature: // before any method is asked for
		return Node{Fault: u.loses("writes nil for a func").when(IfSet).of(Machinery)}
	}
	mode |= ugorjiInner
	if answersTo(types.NewPointer(t), "CodecEncodeSelf") {
		return Node{}
	}
	if called := ugorjiMarshaler(t, mode); called.found() {
		return u.handOver(t, called)
	}
	node := u.byKind(t, mode)
	mayLoseBinary := !mode.has(UgorjiAnyHandle) && node.Fault.Verdict != Fails
	if alone := marshalBinary.on(t); mayLoseBinary && alone.found() && !u.skipsReceiver(t, alone) {
		node.Fault = u.loses("does not call a MarshalBinary that has no UnmarshalBinary").unlessNil(t)
	}
	return node
}

func (u ugorjiFork) byKind(t types.Type, mode Mode) Node {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return u.structure(t, mode)
	case *types.Slice, *types.Array:
		return elementsNode(t, mode)
	case *types.Map:
		return mapNode(under, mode)
	case *types.Chan:
		if under.Dir() == types.SendOnly {
			return Node{Fault: u.fails("cannot encode a send-only channel").when(IfSet).of(Machinery)}
		}
		return Node{}
	}
	switch {
	case u.recent && isBasic(t, types.IsComplex):
		return Node{Fault: u.fails("cannot encode an imaginary part").when(IfSet)}
	case isUnrepresentable(t):
		return u.rejects(t)
	}
	return Node{}
}

// nilScalarPointer is the fault of a root that the encoder reads through without a test for nil.
func (e encoder) nilScalarPointer(t types.Type, mode Mode) Fault {
	pointer, plain := t.(*types.Pointer)
	if !plain || mode.has(ugorjiInner) {
		return Fault{} // it is no pointer at the top
	}
	if !isPlainScalar(pointer.Elem()) && !spelledAs(pointer.Elem(), "[]byte") {
		return Fault{}
	}
	return e.fails("cannot encode a nil pointer to a scalar").when(IfNil)
}

// ugorjiMarshaler returns the method that takes a value over. One counts only beside its unmarshaler.
func ugorjiMarshaler(t types.Type, mode Mode) binding {
	pairs := [][2]method{{marshalBinary, unmarshalBinary}, {marshalJSON, unmarshalJSON}, {marshalText, unmarshalText}}
	if !mode.has(UgorjiAnyHandle) {
		pairs = pairs[:1]
	}
	for _, pair := range pairs {
		if b := pair[0].on(t); b.found() && pair[1].on(t).found() {
			return b
		}
	}
	return binding{}
}

func (u ugorjiFork) structure(t types.Type, mode Mode) Node {
	l := flatten(t, u.field)
	var writable, unwritable []field
	for _, f := range l.written {
		if u.leavesOut(f.typ()) {
			unwritable = append(unwritable, f)
		} else {
			writable = append(writable, f)
		}
	}
	fields, lost := firstOfEachName(t, writable)
	if !u.recent { // it writes the name twice
		fields, lost = append(fields, lost...), nil
	}
	l.skips = l.skips || u.recent && answersTo(types.NewPointer(t), "CodecMissingFields") // the method supplies more
	node := u.structNode(t, l, fields, mode)
	for _, f := range unwritable {
		node.Edges = append(node.Edges, dropped([]field{f}, u.loses("leaves out a field that is "+kindName(f.typ())))...)
	}
	node.Edges = append(node.Edges, dropped(lost, u.loses("keeps only the first field of a name"))...)
	node.Edges = append(node.Edges, u.unpromoted(t, l)...)
	return node
}

// leavesOut reports whether a field of that type is passed over.
func (u ugorjiFork) leavesOut(t types.Type) bool {
	if isBasic(t, types.IsComplex) {
		return !u.recent
	}
	return is[*types.Signature](t) || isKind(t, types.UnsafePointer)
}

func (u ugorjiFork) field(v *types.Var, tags reflect.StructTag) field {
	tag := u.tagOf(tags)
	name, options, _ := strings.Cut(tag, ",")
	switch {
	case tag == "-":
		return field{role: skipped}
	case !v.Exported() && is[*types.Pointer](v.Type()): // even if it is embedded
		return field{role: private}
	case embedsStruct(v) && name == "":
		return field{role: inlined}
	case !v.Exported():
		return field{role: private}
	}
	return field{name: cmp.Or(name, v.Name()), omitZero: hasOption(options, "omitempty")}
}
