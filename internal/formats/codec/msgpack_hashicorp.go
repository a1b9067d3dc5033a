package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// HashicorpMsgpackV0 is github.com/hashicorp/go-msgpack up to 0.5, which rejects what later releases pass over.
const HashicorpMsgpackV0 ID = "hashicorp-msgpack-v0"

var hashicorpMsgpackV0Codec = Codec{ID: HashicorpMsgpackV0, Name: earlyMsgpack.name, Tag: "codec", Look: lookEarlyMsgpack}

var earlyMsgpack = encoder{name: "go-msgpack", tag: "codec"}

func lookEarlyMsgpack(t types.Type, mode Mode, _ Env) Node {
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		node := partNode(Pointee, under.Elem(), ugorjiInner|addressable)
		node.Fault = earlyMsgpack.nilScalarPointer(t, mode)
		return node
	case *types.Interface:
		return earlyMsgpack.open(t, mode&ugorjiInner)
	}
	called, uncalled := firstMethod(t, mode.has(addressable), marshalBinary)
	switch {
	case called.found():
		return earlyMsgpack.handOver(t, called)
	case uncalled.found():
		return earlyMsgpack.needsAddress(uncalled)
	}
	mode |= ugorjiInner
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return earlyMsgpackStruct(t, mode)
	case *types.Slice:
		return partNode(Element, under.Elem(), mode|addressable)
	case *types.Array:
		return arrayNode(under, mode)
	case *types.Map:
		return mapNode(under, ugorjiInner)
	}
	if isUnportable(t) {
		return earlyMsgpack.rejects(t)
	}
	return Node{}
}

// earlyMsgpackStruct keeps the first field of each name in Go, at whatever depth.
func earlyMsgpackStruct(t types.Type, mode Mode) Node {
	l := flatten(t, earlyMsgpackField)
	earlyMsgpack.rejectCycles(t, &l)
	fields, groups := namesakes(l.written)
	var lost []field
	for _, group := range groups {
		sortByDeclaration(t, group)
		fields = append(fields, group[0])
		lost = append(lost, slices.DeleteFunc(group[1:], func(f field) bool { return len(f.path) > len(group[0].path) })...)
	}
	node := earlyMsgpack.structNode(t, l, fields, mode)
	for _, f := range l.inlined {
		leadsToField := slices.ContainsFunc(fields, func(written field) bool { return slices.Contains(written.path, f.variable()) })
		if leadsToField && is[*types.Pointer](f.typ()) {
			node.Edges = append(node.Edges, f.faultEdge(earlyMsgpack.fails("cannot read through a nil embedded pointer").when(IfNil)))
		}
	}
	node.Edges = append(node.Edges, dropped(lost, earlyMsgpack.loses("keeps only the first field of a name"))...)
	node.Edges = append(node.Edges, earlyMsgpack.unpromoted(t, l)...)
	return node
}

func earlyMsgpackField(v *types.Var, tags reflect.StructTag) field {
	tag := tags.Get("codec")
	_, options, _ := strings.Cut(tag, ",")
	switch {
	case tag == "-":
		return field{role: skipped}
	case !v.Exported():
		return field{role: private}
	case embedsStruct(v) && tag == "":
		return field{role: inlined}
	}
	return field{name: v.Name(), omitZero: hasOption(options, "omitempty") && canBeEmpty(v.Type())}
}
