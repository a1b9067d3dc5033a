package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// The versions of github.com/vmihailenco/msgpack.
const (
	Msgpack   ID = "msgpack"
	MsgpackV4 ID = "msgpack-v4"
	// MsgpackV40 is version 4.0, whose import path has no version.
	MsgpackV40 ID = "msgpack-v4.0"
)

var (
	msgpackCodec    = Codec{ID: Msgpack, Name: "msgpack", Tag: "msgpack", Look: msgpackV5.look}
	msgpackV4Codec  = Codec{ID: MsgpackV4, Name: "msgpack", Tag: "msgpack", Look: msgpackV4.look}
	msgpackV40Codec = Codec{ID: MsgpackV40, Name: "msgpack", Tag: "msgpack", Look: msgpackV40.look}
)

// A msgpackVersion is what sets one major version apart.
type msgpackVersion struct {
	marshalers []method
	// omitsStructs says that omitempty asks IsZero, and looks into a struct.
	omitsStructs bool
}

var (
	msgpack        = encoder{name: "msgpack", tag: "msgpack"}
	marshalMsgpack = method{"MarshalMsgpack", "", "[]byte,error"}

	msgpackV5  = msgpackVersion{[]method{encodeMsgpack("/v5"), marshalMsgpack, marshalBinary, marshalText}, true}
	msgpackV4  = msgpackVersion{[]method{encodeMsgpack("/v4"), marshalMsgpack, marshalBinary}, false}
	msgpackV40 = msgpackVersion{[]method{encodeMsgpack(""), marshalMsgpack}, false}
)

// The modes of msgpack.
const (
	msgpackTyped   Mode = addressable << (iota + 1) // the encoder sees the declared type, not only the dynamic one
	msgpackOmitted                                  // a struct that omitempty always leaves out, for it has no field to write
	msgpackPointee                                  // straight behind a pointer, whose methods are asked in one go
	msgpackForced                                   // marks an embedded field with the inline option
)

func encodeMsgpack(major string) method {
	return method{"EncodeMsgpack", "*github.com/vmihailenco/msgpack" + major + ".Encoder", "error"}
}

func (m msgpackVersion) look(t types.Type, mode Mode, _ Env) Node {
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return partNode(Pointee, under.Elem(), msgpackTyped|msgpackPointee|addressable)
	case *types.Interface:
		if isError(t) && mode.has(msgpackTyped) {
			return Node{} // written as its text
		}
		return msgpack.open(t, Root)
	}
	if isTime(t) && !mode.has(msgpackOmitted) {
		return Node{} // each version has an extension for it
	}
	if !mode.has(msgpackOmitted) {
		// Methods on the value come first, even where it has an address.
		called, onPointer := firstMethod(t, mode.has(msgpackPointee), m.marshalers...)
		switch {
		case called.found():
			return msgpack.handOver(t, called)
		case onPointer.found() && mode.has(addressable):
			return msgpack.handOver(t, onPointer)
		case onPointer.found():
			return msgpack.needsAddress(onPointer)
		}
	}
	mode = mode&addressable | msgpackTyped
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return m.structure(t, mode)
	case *types.Slice:
		return partNode(Element, under.Elem(), mode|addressable)
	case *types.Array:
		if !isKind(under.Elem(), types.Uint8) {
			return arrayNode(under, mode)
		}
		return Node{Fault: msgpack.copiedBytes(under, mode)}
	case *types.Map:
		return mapNode(under, msgpackTyped)
	}
	if isUnportable(t) {
		return msgpack.rejects(t)
	}
	return Node{}
}

// structure keeps all the fields of embedded structs: where their names clash, the
// encoder nests them. Only the inline option makes it drop the later of two.
func (m msgpackVersion) structure(t types.Type, mode Mode) Node {
	l := flatten(t, m.field)
	msgpack.rejectCycles(t, &l)
	forced := map[*types.Var]bool{}
	for _, f := range l.inlined {
		forced[f.variable()] = f.mode.has(msgpackForced)
	}
	fields, groups := namesakes(l.written)
	var lost []field
	for _, group := range groups {
		sortByDeclaration(t, group)
		for i, f := range group {
			if i == 0 || !forced[f.partingFrom(group[0])] {
				fields = append(fields, f)
			} else if len(f.path) <= len(group[0].path) {
				lost = append(lost, f)
			}
		}
	}
	if omitsAllEmpty(l) {
		for i := range fields {
			fields[i].omitZero = m.omits(fields[i].typ())
		}
	}
	node := msgpack.structNode(t, l, fields, mode)
	node.Edges = append(node.Edges, dropped(lost, msgpack.loses("drops an inlined field whose name is taken"))...)
	return node
}

// omitsAllEmpty reports whether the special field _msgpack puts omitempty on the others.
func omitsAllEmpty(l layout) bool {
	return slices.ContainsFunc(l.private, func(f field) bool { return f.variable().Name() == "_msgpack" && f.omitZero })
}

func (m msgpackVersion) field(v *types.Var, tags reflect.StructTag) field {
	name, options, _ := strings.Cut(tags.Get("msgpack"), ",")
	omitEmpty := hasOption(options, "omitempty")
	t := v.Type()
	switch {
	case name == "-":
		return field{role: skipped}
	case !v.Exported() && !v.Embedded():
		return field{role: private, omitZero: omitEmpty}
	case !v.Embedded() || hasOption(options, "noinline"):
	case hasOption(options, "inline") && is[*types.Struct](t):
		return field{role: inlined, mode: msgpackForced}
	case hasOption(options, "inline"):
		return field{name: v.Name(), fault: msgpack.fails("cannot inline " + kindName(t))}
	case embedsStruct(v) && !hasMethod(deref(t), m.marshalers...):
		return field{role: inlined}
	}
	f := field{name: cmp.Or(name, v.Name()), omitZero: omitEmpty && m.omits(t)}
	asksIfEmpty := m.omitsStructs && omitEmpty
	if asksIfEmpty && msgpackAlwaysEmpty(t) {
		f.mode = msgpackOmitted
	}
	slice, isSlice := as[*types.Slice](t)
	isStrings := isSlice && spelledAs(slice.Elem(), "string")
	if !v.Exported() && (asksIfEmpty || isStrings) {
		f.fault = msgpack.fails("panics on an embedded field whose name is unexported")
	}
	return f
}

// omits reports whether omitempty leaves out the zero value of t.
func (m msgpackVersion) omits(t types.Type) bool {
	return canBeEmpty(t) || m.omitsStructs && msgpackCanBeEmpty(t, new(lookahead))
}

// msgpackCanBeEmpty is the test of version 5, for which a struct is empty if all its fields are left out.
func msgpackCanBeEmpty(t types.Type, read *lookahead) bool {
	if read.spent() || isZero.onValue(t) {
		return true
	}
	st, ok := as[*types.Struct](t)
	if !ok {
		return canBeEmpty(t)
	}
	for i := range st.NumFields() {
		v := st.Field(i)
		name, options, _ := strings.Cut(reflect.StructTag(st.Tag(i)).Get("msgpack"), ",")
		if v.Name() == "_msgpack" && hasOption(options, "omitempty") {
			return true
		}
		mayBeOmitted := embedsStruct(v) || hasOption(options, "omitempty")
		isWritten := name != "-" && (v.Exported() || v.Embedded())
		if isWritten && (!mayBeOmitted || !msgpackCanBeEmpty(v.Type(), read)) {
			return false
		}
	}
	return true
}

// msgpackAlwaysEmpty reports whether t is a struct in which omitempty finds nothing to look at.
func msgpackAlwaysEmpty(t types.Type) bool {
	return is[*types.Struct](t) && !isZero.onValue(t) && !ShowsField(t)
}
