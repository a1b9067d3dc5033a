package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// Msgpack is github.com/vmihailenco/msgpack/v5.
const Msgpack ID = "msgpack"

var msgpackCodec = Codec{ID: Msgpack, Name: "msgpack", Tag: "msgpack", Look: lookMsgpack}

var msgpack = encoder{name: "msgpack", tag: "msgpack"}

// The modes of msgpack.
const (
	msgpackTyped   Mode = addressable << (iota + 1) // the encoder sees the declared type, not only the dynamic one
	msgpackOmitted                                  // a struct that omitempty always leaves out, for it has no field to write
	msgpackPointee                                  // straight behind a pointer, whose methods are asked in one go
	msgpackForced                                   // marks an embedded field with the inline option
)

func msgpackMarshalers() []method {
	return []method{
		{"EncodeMsgpack", "*github.com/vmihailenco/msgpack/v5.Encoder", "error"},
		{"MarshalMsgpack", "", "[]byte,error"}, marshalBinary, marshalText,
	}
}

func lookMsgpack(t types.Type, mode Mode, _ Env) Node {
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return partNode(Pointee, under.Elem(), msgpackTyped|msgpackPointee|addressable)
	case *types.Interface:
		if isError(t) && mode.has(msgpackTyped) {
			return Node{} // written as its text
		}
		return msgpack.open(t, Root)
	}
	if !mode.has(msgpackOmitted) {
		// Methods on the value come first, even where it has an address.
		called, onPointer := firstMethod(t, mode.has(msgpackPointee), msgpackMarshalers()...)
		switch {
		case called.found():
			return msgpack.handOver(t, called)
		case onPointer.found() && mode.has(addressable):
			return msgpack.handOver(t, onPointer)
		case onPointer.found():
			return Node{Fault: msgpack.fails("needs an address to call its " + onPointer.fn.Name()).remedy(PassPointer)}
		}
	}
	mode = mode&addressable | msgpackTyped
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return msgpackStruct(t, mode)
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

// msgpackStruct keeps all the fields of embedded structs: where their names clash, the
// encoder nests them. Only the inline option makes it drop the later of two.
func msgpackStruct(t types.Type, mode Mode) Node {
	l := flatten(t, msgpackField)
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
			fields[i].omitZero = msgpackCanBeEmpty(fields[i].typ(), new(lookahead))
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

func msgpackField(v *types.Var, tags reflect.StructTag) field {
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
	case embedsStruct(v) && !hasMethod(deref(t), msgpackMarshalers()...):
		return field{role: inlined}
	}
	f := field{name: cmp.Or(name, v.Name()), omitZero: omitEmpty && msgpackCanBeEmpty(t, new(lookahead))}
	if omitEmpty && is[*types.Struct](t) && !isZero.onValue(t) && !ShowsField(t) {
		f.mode = msgpackOmitted
	}
	if slice, ok := as[*types.Slice](t); !v.Exported() && (omitEmpty || ok && spelledAs(slice.Elem(), "string")) {
		f.fault = msgpack.fails("panics on an embedded field whose name is unexported")
	}
	return f
}

// msgpackCanBeEmpty reports whether omitempty leaves out the zero value of t.
// A struct is empty if all its fields are left out.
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
		if name != "-" && (v.Exported() || v.Embedded()) && (!mayBeOmitted || !msgpackCanBeEmpty(v.Type(), read)) {
			return false
		}
	}
	return true
}
