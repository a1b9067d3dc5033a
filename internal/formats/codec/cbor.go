package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"strconv"
	"strings"
)

// CBOR is github.com/fxamacker/cbor/v2.
const CBOR ID = "cbor"

var cborCodec = Codec{ID: CBOR, Name: "cbor", Tag: "cbor", FallbackTag: cbor.fallbackTag, Look: lookCBOR}

var (
	cbor        = encoder{name: "cbor", tag: "cbor", fallbackTag: "json"}
	marshalCBOR = method{"MarshalCBOR", "", "[]byte,error"}
)

// lookCBOR mirrors an encoder that always finds a method on the pointer. It settles from
// the type alone whether it can encode a pointer or container, down to the next struct.
func lookCBOR(t types.Type, _ Mode, _ Env) Node {
	if is[*types.Interface](t) {
		return cbor.open(t, Root)
	}
	if !is[*types.Pointer](t) {
		if called, _ := firstMethod(t, true, marshalCBOR, marshalBinary); called.found() {
			return cbor.handOver(t, called)
		}
	}
	part := func(step Step, t types.Type) Edge {
		return Edge{Step: step, Type: t, IfSet: cborSupports(t, new(lookahead))}
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return Node{Edges: []Edge{part(Pointee, under.Elem())}}
	case *types.Slice:
		return Node{Edges: []Edge{part(Element, under.Elem())}}
	case *types.Map:
		return Node{Edges: []Edge{part(Key, under.Key()), part(Element, under.Elem())}}
	case *types.Array:
		if under.Len() > 0 || !cborSupports(under.Elem(), new(lookahead)) {
			return Node{Edges: []Edge{{Step: Element, Type: under.Elem()}}}
		}
	case *types.Struct:
		if QualifiedName(t) != "math/big.Int" {
			return cborStruct(t)
		}
	}
	if isUnportable(t) {
		return cbor.rejects(t)
	}
	return Node{}
}

func cborSupports(t types.Type, read *lookahead) bool {
	if read.spent() || isTypeParam(t) || hasMethod(t, marshalCBOR, marshalBinary) {
		return true
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return cborSupports(under.Elem(), read)
	case *types.Slice:
		return cborSupports(under.Elem(), read)
	case *types.Array:
		return cborSupports(under.Elem(), read)
	case *types.Map:
		return cborSupports(under.Key(), read) && cborSupports(under.Elem(), read)
	}
	return !isUnportable(t)
}

func cborStruct(t types.Type) Node {
	node := cbor.dominantNode(t, flatten(t, cborField), Root)
	for i := range node.Edges {
		edge := &node.Edges[i]
		edge.Mode = Root
		if edge.Fault.Verdict == Fine && !cborSupports(edge.Type, new(lookahead)) {
			edge.IfSet, edge.Static = false, true
		}
	}
	return node
}

func cborField(v *types.Var, tags reflect.StructTag) field {
	tag := cbor.tagOf(tags)
	name, options, _ := strings.Cut(tag, ",")
	switch {
	case tag == "-":
		return field{role: skipped}
	case embedsStruct(v) && name == "":
		return field{role: inlined}
	case !v.Exported() && !embedsStruct(v):
		return field{role: private}
	}
	f := field{name: cmp.Or(name, v.Name()), tagged: tag != ""}
	f.omitZero = hasOption(options, "omitzero") || hasOption(options, "omitempty") && canBeEmpty(v.Type())
	if hasOption(options, "keyasint") {
		if number, err := strconv.Atoi(f.name); err == nil {
			f.name = "," + strconv.Itoa(number) // apart from every text key
		} else {
			f.fault = cbor.fails("needs a number for the name of a keyasint field")
		}
	}
	return f
}
