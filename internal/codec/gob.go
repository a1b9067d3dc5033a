package codec

import (
	"go/types"
)

var gobCodec = Codec{ID: Gob, Name: "encoding/gob", Look: lookGob}

var (
	stdGob    = encoder{name: "encoding/gob"}
	gobEncode = method{"GobEncode", "", "[]byte,error"}
)

// The modes of encoding/gob.
const (
	gobInner Mode = addressable << (iota + 1) // below the root
	gobHeld                                   // in an interface, or behind the pointers that one holds
	gobInMap                                  // in a map, which may have no entry to fail on
)

// lookGob mirrors an encoder that compiles the whole type before it looks at the value,
// so its edges hold for nil pointers and empty containers too.
func lookGob(t types.Type, mode Mode, _ Env) Node {
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return gobPointer(under, mode)
	case *types.Interface:
		return gobInterface(t, mode)
	}
	node := gobValue(t, mode&^gobHeld|gobInner)
	if mode.has(gobHeld) && node.Fault.Verdict != Fails && !isGobBuiltin(t) {
		node.Fault = stdGob.fails("needs a type in an interface to be registered").when(IfUnregistered).remedy(Register)
	}
	return node
}

func gobPointer(pointer *types.Pointer, mode Mode) Node {
	node := Node{Edges: []Edge{{Step: Pointee, Type: pointer.Elem(), Mode: mode&gobHeld | gobInner | addressable}}}
	if mode == Root || mode == gobHeld|gobInner {
		node.Fault = stdGob.fails("cannot encode a nil pointer here").when(IfNil)
	}
	return node
}

func gobInterface(t types.Type, mode Mode) Node {
	switch {
	case mode == Root || mode.has(gobHeld):
	case hasMethod(t, gobEncode, marshalBinary):
		mode = gobInner | addressable // the method is called at once, so no type's name is sent
	default:
		mode = gobHeld | gobInner
	}
	node := contentNode(mode)
	switch {
	case isError(t):
		node.Fault = stdGob.fails("cannot send the usual error types").when(IfSet).remedy(UseText)
	case IsLive(t):
		node.Fault = stdGob.fails("cannot send the types behind it").when(IfSet).orSkip(t)
	}
	return node
}

func gobValue(t types.Type, mode Mode) Node {
	if called, _ := firstMethod(t, true, gobEncode, marshalBinary); called.found() {
		if !called.onPointer || mode.has(addressable) {
			return stdGob.handOver(t, called)
		}
		fault := stdGob.fails("needs an address to call its " + called.fn.Name()).remedy(PassPointer)
		if mode.has(gobInMap) {
			fault.When = IfSet
		}
		return Node{Fault: fault}
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return gobStruct(t, under, mode)
	case *types.Slice:
		return Node{Edges: []Edge{{Step: Element, Type: under.Elem(), Mode: gobInner | addressable}}}
	case *types.Array:
		if under.Len() == 0 {
			mode |= addressable // no element is there to need an address
		}
		return Node{Edges: []Edge{{Step: Element, Type: under.Elem(), Mode: mode}}}
	case *types.Map:
		return Node{Edges: []Edge{
			{Step: Key, Type: under.Key(), Mode: gobInner | gobInMap},
			{Step: Element, Type: under.Elem(), Mode: gobInner | gobInMap},
		}}
	}
	if isChanOrFunc(t) || isKind(t, types.UnsafePointer) {
		return stdGob.rejects(t)
	}
	return Node{}
}

func gobStruct(t types.Type, st *types.Struct, mode Mode) Node {
	l := flatten(t, exportedField)
	var sent, unsent []field
	for _, f := range l.written {
		if isChanOrFunc(derefAll(f.typ())) {
			unsent = append(unsent, f)
		} else {
			sent = append(sent, f)
		}
	}
	switch {
	case len(sent) > 0 || st.NumFields() == 0:
	case len(unsent) > 0:
		return Node{Fault: stdGob.fails("rejects a struct that exports only funcs and channels").orSkip(t)}
	default:
		return Node{Fault: stdGob.rejectsOpaque(t)}
	}
	node := stdGob.structNode(t, l, sent, mode)
	node.Edges = append(node.Edges, dropped(unsent, stdGob.loses("leaves out func and channel fields"))...)
	node.Edges = append(node.Edges, stdGob.unpromoted(t, l)...)
	return node
}

// isGobBuiltin reports whether gob registers t itself: a basic type, or a slice of one.
func isGobBuiltin(t types.Type) bool {
	if slice, ok := t.(*types.Slice); ok {
		t = types.Unalias(slice.Elem())
	}
	_, ok := t.(*types.Basic)
	return ok || isTypeParam(t)
}
