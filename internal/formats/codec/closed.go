package codec

import "go/types"

// The encoders that take only the types in which a decoded JSON document is held.
const (
	Structpb     ID = "structpb"
	Unstructured ID = "unstructured"
)

var (
	structpbCodec     = Codec{ID: Structpb, Name: "structpb", Framework: true, Look: lookStructpb}
	unstructuredCodec = Codec{ID: Unstructured, Name: "unstructured", Framework: true, Look: lookUnstructured}
)

// StructpbBefore135 is the mode of the releases that take fewer kinds of number.
const StructpbBefore135 = addressable << 1

func lookStructpb(t types.Type, mode Mode, _ Env) Node {
	structpb := encoder{name: "structpb"}
	if mode.has(StructpbBefore135) && !isTypeParam(t) && mayBe(t, "int8", "int16", "uint8", "byte", "uint16", "encoding/json.Number") {
		return Node{Fault: structpb.fails("takes neither json.Number nor an integer of 8 or 16 bits before version 1.35")}
	}
	if isPlainScalar(t) && !isKind(t, types.Uintptr) || mayBeSliceOf(t, "byte") {
		return Node{}
	}
	return structpb.documentNode(t, mode, "takes only plain scalars, []byte, []any and map[string]any")
}

func lookUnstructured(t types.Type, _ Mode, _ Env) Node {
	if mayBe(t, "string", "bool", "int64", "float64") {
		return Node{}
	}
	return encoder{name: "unstructured"}.documentNode(t, Root, "copies only string, bool, int64, float64, []any and map[string]any")
}

// documentNode is the node of a type that is none of the encoder's scalars.
func (e encoder) documentNode(t types.Type, mode Mode, takes string) Node {
	switch {
	case is[*types.Interface](t):
		return e.closedInterface(t, mode)
	case mayBeSliceOf(t, "any") || mayBeMapOf(t, "any"):
		return elementsNode(t, mode)
	case QualifiedName(t) == "encoding/json.Number":
		return Node{}
	}
	return Node{Fault: e.fails(takes)}
}

// closedInterface is the node of an interface, for an encoder that takes a closed set of types.
func (e encoder) closedInterface(t types.Type, mode Mode) Node {
	node := contentNode(mode)
	if isError(t) {
		node.Fault = e.fails("cannot encode an error").when(IfSet).of(ErrorText)
	}
	return node
}

// isPlainScalar reports whether t is a predeclared boolean, string or real number. A type switch tells defined types from these.
func isPlainScalar(t types.Type) bool {
	_, predeclared := types.Unalias(t).(*types.Basic)
	return predeclared && !isUnrepresentable(t)
}
