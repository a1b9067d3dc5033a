package codec

import (
	"go/types"
	"slices"
)

// contentNode is the node of an interface whose content is encoded in that mode.
func contentNode(mode Mode) Node {
	return Node{Edges: []Edge{{Step: Content, Mode: mode, IfSet: true}}}
}

// partNode is the node of a pointer or container that the encoder enters only when it is set.
func partNode(step Step, part types.Type, mode Mode) Node {
	return Node{Edges: []Edge{{Step: step, Type: part, Mode: mode, IfSet: true}}}
}

// arrayNode is the node of an array whose elements are encoded in that mode.
func arrayNode(array *types.Array, mode Mode) Node {
	if array.Len() == 0 {
		return Node{}
	}
	return Node{Edges: []Edge{{Step: Element, Type: array.Elem(), Mode: mode}}}
}

// mapNode is the node of a map whose keys and elements are encoded alike.
func mapNode(m *types.Map, mode Mode) Node {
	return Node{Edges: []Edge{
		{Step: Key, Type: m.Key(), Mode: mode, IfSet: true},
		{Step: Element, Type: m.Elem(), Mode: mode, IfSet: true},
	}}
}

// elementsNode is the node of a slice, array or map whose elements are looked at in that mode.
func elementsNode(t types.Type, mode Mode) Node {
	switch under := t.Underlying().(type) {
	case *types.Slice:
		return partNode(Element, under.Elem(), mode)
	case *types.Map:
		return partNode(Element, under.Elem(), mode)
	case *types.Array:
		return arrayNode(under, mode)
	}
	return Node{}
}

// methodSetPointer is the node of a pointer for an encoder that asks each value for its own methods.
// A defined pointer type has none.
func methodSetPointer(t types.Type, mode Mode) Node {
	if _, plain := t.(*types.Pointer); plain {
		mode |= addressable
	}
	return partNode(Pointee, deref(t), mode)
}

// open is the node of an interface, for an encoder that writes the exported fields of its content.
func (e encoder) open(t types.Type, mode Mode) Node {
	node := contentNode(mode)
	switch {
	case isError(t):
		node.Fault = e.loses("does not write an error's text").when(IfSet).of(ErrorText)
	case IsLive(t):
		node.Fault = e.loses("does not write the state behind it").when(IfSet).orMachinery(t)
	}
	return node
}

// rootInterface is the node of an interface for an encoder that takes neither nil nor the content of a live one.
func (e encoder) rootInterface(t types.Type, mode Mode) Node {
	node := contentNode(mode)
	node.Fault = e.fails("cannot encode nil").when(IfNil)
	if IsLive(t) {
		node.Fault = e.fails("cannot encode the types behind it").when(IfSet)
	}
	return node
}

// keyedNode is the node of a map for an encoder that makes a name of each key as it meets it.
// The content of an interface key is looked at in keyMode.
func (e encoder) keyedNode(m *types.Map, mode, keyMode Mode, takesKey func(types.Type) bool) Node {
	node := partNode(Element, m.Elem(), mode)
	switch key := m.Key(); {
	case is[*types.Interface](key) || isTypeParam(key):
		node.Edges = append(node.Edges, Edge{Step: Key, Type: key, Mode: keyMode, IfSet: true})
	case !takesKey(key):
		node.Fault = e.rejectsKey(key).when(IfSet)
	}
	return node
}

// keyNode is the node of an interface key, or of its content.
func (e encoder) keyNode(t types.Type, mode Mode, takesKey func(types.Type) bool) Node {
	switch {
	case is[*types.Interface](t):
		return contentNode(mode)
	case !takesKey(t):
		return Node{Fault: e.rejectsKey(t)}
	}
	return Node{}
}

// edgesWhere keeps the edges that pass the test.
func edgesWhere(edges []Edge, keeps func(Edge) bool) []Edge {
	return slices.DeleteFunc(edges, func(e Edge) bool { return !keeps(e) })
}
