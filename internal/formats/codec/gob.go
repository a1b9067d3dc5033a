package codec

import (
	"go/types"
	"slices"
)

// Gob is encoding/gob.
const Gob ID = "gob"

var gobCodec = Codec{ID: Gob, Name: "encoding/gob", Look: lookGob}

var (
	stdGob    = encoder{name: "encoding/gob"}
	gobEncode = method{"GobEncode", "", "[]byte,error"}
)

// The modes of encoding/gob. It compiles the whole type before it looks at the value, so most edges
// hold for nil pointers and empty containers too. A second edge looks at a value that is there.
const (
	gobInner   Mode = addressable << (iota + 1) // below the root
	gobHeld                                     // in an interface, or behind the pointers that one holds
	gobPresent                                  // only what goes wrong with a value counts
	gobElement                                  // present in a container, which has no way to say nil
	// Gob describes the parts of a type even if that encodes itself.
	gobListed    // such a part, which may be of any kind
	gobDescribed // a type within it
)

// GobInInterface is the mode of a value in an interface, where gob needs its type registered.
const GobInInterface = gobHeld | gobInner

func lookGob(t types.Type, mode Mode, _ Env) Node {
	switch {
	case mode.has(gobPresent):
		return gobPresentNode(t, mode)
	case mode.has(gobListed | gobDescribed):
		return gobDescription(t, mode)
	case is[*types.Interface](t):
		return gobInterface(t, mode)
	}
	// The root and an interface's content have no edge from above that says they are there.
	isTop := mode == Root || mode == GobInInterface
	if pointer, ok := as[*types.Pointer](t); ok {
		node := Node{Edges: gobParts(Pointee, pointer.Elem(), mode&gobHeld|addressable, addressable)}
		if isTop {
			node.Fault = stdGob.fails("cannot encode a nil pointer here").when(IfNil)
		}
		return node
	}
	node := gobCompiled(t)
	if node.Fault.Verdict == Fails {
		return node
	}
	if isTop {
		if present := gobPresentNode(t, gobPresent); present.Fault.Verdict == Fails {
			return present
		}
		node.Edges = append(node.Edges, Edge{Step: Same, Type: t, Mode: gobPresent})
	}
	if mode.has(gobHeld) && !isGobBuiltin(t) {
		node.Fault = stdGob.fails("needs a type in an interface to be registered").when(IfUnregistered).of(Unregistered)
	}
	return node
}

// gobParts returns the two edges to a pointee, key or element.
func gobParts(step Step, part types.Type, compiled, present Mode) []Edge {
	edges := []Edge{{Step: step, Type: part, Mode: gobInner | compiled}}
	if !is[*types.Interface](part) && !isTypeParam(part) && !IsResource(part) {
		edges = append(edges, Edge{Step: step, Type: part, Mode: gobPresent | present, IfSet: true})
	}
	return edges
}

func gobMarshaler(t types.Type) binding {
	called, _ := firstMethod(t, true, gobEncode, marshalBinary)
	return called
}

func gobInterface(t types.Type, mode Mode) Node {
	node := contentNode(GobInInterface)
	switch {
	case mode == Root:
		node = contentNode(Root)
		node.Fault = stdGob.fails("cannot encode nil").when(IfNil)
	case mode.has(gobHeld):
	case gobMarshaler(t).found():
		node = contentNode(gobInner) // the method is called at once, so no type's name is sent
	}
	switch {
	case isError(t):
		node.Fault = stdGob.fails("cannot send the usual error types").when(IfSet).of(ErrorText)
	case IsLive(t):
		node.Fault = stdGob.fails("cannot send the types behind it").when(IfSet).orMachinery(t)
	}
	return node
}

// gobCompiled is what gob makes of a type before it looks at any value.
func gobCompiled(t types.Type) Node {
	if called := gobMarshaler(t); called.found() {
		node := stdGob.handOver(t, called)
		// Faults of nil values are left to gobPresentNode.
		node.Edges = edgesWhere(node.Edges, func(e Edge) bool { return e.Fault.When != IfNil })
		node.Edges = append(node.Edges, gobDescription(t, gobListed).Edges...)
		return node
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return gobStruct(t, under)
	case *types.Slice:
		return Node{Edges: gobParts(Element, under.Elem(), 0, gobElement|addressable)}
	case *types.Array:
		return Node{Edges: []Edge{{Step: Element, Type: under.Elem(), Mode: gobInner}}}
	case *types.Map:
		return Node{Edges: append(gobParts(Key, under.Key(), 0, gobElement), gobParts(Element, under.Elem(), 0, gobElement)...)}
	}
	return gobLeaf(t)
}

func gobLeaf(t types.Type) Node {
	if isChanOrFunc(t) || isKind(t, types.UnsafePointer) {
		return stdGob.rejects(t)
	}
	return Node{}
}

// gobFields splits the exported fields of a struct into those that gob sends and the rest.
func gobFields(t types.Type) (l layout, sent, unsent []field) {
	l = flatten(t, exportedField)
	isUnsent := func(f field) bool { return isChanOrFunc(derefAll(f.typ())) }
	if !slices.ContainsFunc(l.written, isUnsent) {
		return l, l.written, nil
	}
	for _, f := range l.written {
		if isUnsent(f) {
			unsent = append(unsent, f)
		} else {
			sent = append(sent, f)
		}
	}
	return l, sent, unsent
}

func gobStruct(t types.Type, st *types.Struct) Node {
	l, sent, unsent := gobFields(t)
	switch {
	case len(sent) > 0 || st.NumFields() == 0:
	case len(unsent) > 0:
		return Node{Fault: stdGob.fails("rejects a struct that exports only funcs and channels").orMachinery(t)}
	default:
		return Node{Fault: stdGob.rejectsOpaque(t)}
	}
	node := stdGob.structNode(t, l, sent, gobInner)
	node.Edges = append(node.Edges, dropped(unsent, stdGob.loses("leaves out func and channel fields"))...)
	node.Edges = append(node.Edges, stdGob.unpromoted(t, l)...)
	return node
}

// gobPresentNode goes through the structs and arrays of a value, and stops where a pointer or container has edges of its own.
func gobPresentNode(t types.Type, mode Mode) Node {
	switch {
	case is[*types.Interface](t) || IsResource(t):
		return Node{}
	case is[*types.Pointer](t):
		if mode.has(gobElement) && !gobMarshaler(t).found() {
			return Node{Fault: stdGob.fails("cannot encode a nil element").when(IfNil)}
		}
		if mode.has(gobElement) {
			return Node{Fault: stdGob.nilReceiver(t, gobEncode, marshalBinary)}
		}
		return Node{}
	}
	if called := gobMarshaler(t); called.found() {
		if called.onPointer && !mode.has(addressable) {
			return stdGob.needsAddress(called)
		}
		return Node{Edges: edgesWhere(stdGob.handOver(t, called).Edges, func(e Edge) bool { return e.Fault.When == IfNil })}
	}
	var node Node
	switch under := t.Underlying().(type) {
	case *types.Array:
		if !isTypeParam(under.Elem()) {
			node = arrayNode(under, mode|gobElement)
		}
	case *types.Struct:
		_, sent, _ := gobFields(t)
		for _, f := range sent {
			if ft := f.typ(); !is[*types.Pointer](ft) && !is[*types.Interface](ft) && !isTypeParam(ft) {
				called := gobMarshaler(ft)
				f.omitZero = called.found() && !called.onPointer
				node.Edges = append(node.Edges, f.edge(mode&^gobElement))
			}
		}
	}
	return node
}

// gobDescription goes through the parts of a type that encodes itself, which gob still describes to the receiver.
func gobDescription(t types.Type, mode Mode) Node {
	below := gobDescribed
	if !is[*types.Pointer](t) && !is[*types.Interface](t) && gobMarshaler(t).found() {
		mode, below = gobListed, gobListed
	}
	var node Node
	part := func(step Step, t types.Type, mode Mode) {
		if !isTypeParam(t) && !is[*types.Interface](t) {
			node.Edges = append(node.Edges, Edge{Step: step, Type: t, Mode: mode})
		}
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		part(Pointee, under.Elem(), mode)
	case *types.Slice:
		part(Element, under.Elem(), below)
	case *types.Array:
		part(Element, under.Elem(), below)
	case *types.Map:
		part(Key, under.Key(), below)
		part(Element, under.Elem(), below)
	case *types.Struct:
		_, sent, _ := gobFields(t)
		for _, f := range sent {
			if !isTypeParam(f.typ()) && !is[*types.Interface](f.typ()) {
				node.Edges = append(node.Edges, f.edge(below))
			}
		}
	default:
		if mode.has(gobDescribed) && gobLeaf(t).Fault.Verdict == Fails {
			node.Fault = stdGob.fails("cannot describe " + kindName(t) + ", even in a type that encodes itself")
		}
	}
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
