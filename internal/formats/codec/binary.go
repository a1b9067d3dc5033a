package codec

import "go/types"

// Binary is encoding/binary.
const Binary ID = "binary"

var binaryCodec = Codec{ID: Binary, Name: "encoding/binary", Look: lookBinary}

var stdBinary = encoder{name: "encoding/binary"}

// The modes of encoding/binary, which takes one pointer and one slice at the top and none below.
const (
	binaryPointee Mode = addressable << (iota + 1)
	binaryInner
)

func lookBinary(t types.Type, mode Mode, _ Env) Node {
	switch under := t.Underlying().(type) {
	case *types.Interface:
		if mode == Root {
			return stdBinary.rootInterface(t, Root)
		}
	case *types.Pointer:
		if mode == Root {
			return Node{
				Fault: stdBinary.fails("cannot encode a nil pointer").when(IfNil),
				Edges: []Edge{{Step: Pointee, Type: under.Elem(), Mode: binaryPointee}},
			}
		}
	case *types.Slice:
		if mode != binaryInner {
			return Node{Edges: []Edge{{Step: Element, Type: under.Elem(), Mode: binaryInner}}}
		}
	case *types.Array:
		return Node{Edges: []Edge{{Step: Element, Type: under.Elem(), Mode: binaryInner}}}
	case *types.Struct:
		if isTime(t) { // the pointer in it is not the user's to fix
			return Node{Fault: stdBinary.fails("needs a fixed size, which a time does not have")}
		}
		var node Node
		for v := range under.Fields() {
			node.Edges = append(node.Edges, Edge{Step: Field, Fields: []*types.Var{v}, Type: v.Type(), Mode: binaryInner})
		}
		return node
	case *types.Basic:
		if hasFixedSize(under) {
			return Node{}
		}
	}
	return Node{Fault: stdBinary.fails("needs a fixed size, which " + kindName(t) + " does not have")}
}

func hasFixedSize(basic *types.Basic) bool {
	switch basic.Kind() {
	case types.Int, types.Uint, types.Uintptr, types.String, types.UnsafePointer:
		return false
	}
	return true
}
