package codec

import "go/types"

// A decoder says what is certain to go wrong in a decode target. The input is unknown, so below
// the target it follows only the fields whose tag shows that the input is meant to fill them.
type decoder struct {
	encoder
	// unmarshaler returns the method that takes a value of that type over.
	unmarshaler func(t types.Type, mode Mode) binding
	// fields returns the fields that input can fill. Tagged ones are followed.
	fields func(t types.Type) (l layout, fillable []field)
	// refuses is the fault of a type, other than a struct, that the decoder cannot make.
	refuses func(t types.Type) Fault
	// ignores lists the unmarshalers that show a struct to hold data, and that the decoder does not call.
	ignores []method
	// fillsMaps says that a map will do as the target, without a pointer.
	fillsMaps bool
	// needsExported says that a struct with nothing exported is an error.
	needsExported bool
}

// The modes of all decoders.
const (
	decodeTarget  Mode = addressable << (iota + 1) // what the argument points to, or an element of that
	decodeField                                    // in a tagged field
	decodeBare                                     // behind a defined pointer type, which has no methods
	decodePointee                                  // behind any pointer

	// DecodeBoxed is the mode of a function that gives the decoder the address of its own
	// parameter. The decoder then replaces a bad target in that copy, and returns no error.
	DecodeBoxed
)

func (d decoder) look(t types.Type, mode Mode) Node {
	if mode == Root {
		return d.argument(t, mode)
	}
	if mode == DecodeBoxed {
		node := d.argument(t, mode)
		node.Fault.Verdict = min(node.Fault.Verdict, Loses)
		return node
	}
	position := mode & (decodeTarget | decodeField)
	if is[*types.Pointer](t) {
		return d.pointee(t, position)
	}
	if !is[*types.Interface](t) {
		if b := d.unmarshaler(t, mode); b.found() {
			return d.handOver(t, b)
		}
	}
	if is[*types.Struct](t) {
		return d.structNode(t, position)
	}
	if fault := d.refuses(t); fault.Verdict != Fine {
		return Node{Fault: fault}
	}
	// The decoder makes the elements afresh, so the edges hold for empty containers too.
	switch under := t.Underlying().(type) {
	case *types.Slice:
		return Node{Edges: []Edge{{Step: Element, Type: under.Elem(), Mode: position}}}
	case *types.Map:
		return Node{Edges: []Edge{{Step: Element, Type: under.Elem(), Mode: position}}}
	case *types.Array:
		return arrayNode(under, position)
	}
	return Node{}
}

func (d decoder) argument(t types.Type, mode Mode) Node {
	switch {
	case is[*types.Interface](t):
		return contentNode(mode)
	case is[*types.Pointer](t):
		node := d.pointee(t, decodeTarget)
		node.Fault = d.fails("cannot decode into a nil pointer").when(IfNil).of(NilTarget)
		return node
	case d.fillsMaps && is[*types.Map](t):
		return Node{Fault: d.fails("cannot decode into a nil map").when(IfNil).of(NilTarget)}
	}
	return Node{Fault: d.fails("needs a pointer to decode into").of(NoAddress)}
}

func (d decoder) pointee(t types.Type, position Mode) Node {
	position |= decodePointee
	if _, plain := t.(*types.Pointer); !plain {
		position |= decodeBare
	}
	return Node{Edges: []Edge{{Step: Pointee, Type: deref(t), Mode: position}}}
}

func (d decoder) structNode(t types.Type, position Mode) Node {
	l, fillable := d.fields(t)
	if len(l.written) == 0 && !l.skips {
		fault := d.opaque(t, l)
		meantForData := position.has(decodeTarget) || fault.When == Always || hasMethod(t, d.ignores...)
		switch {
		case fault.Verdict == Fine:
		case d.needsExported:
			return Node{Fault: d.rejectsOpaque(t)}
		case meantForData:
			return Node{Fault: d.loses("finds no exported field to fill in it").of(Opaque).orMachinery(t)}
		}
	}
	var node Node
	for _, f := range fillable {
		if f.tagged && f.fault.Verdict == Fine {
			node.Edges = append(node.Edges, Edge{Step: Field, Fields: f.path, Type: f.typ(), Mode: decodeField, Static: true})
		}
	}
	return node
}

// cannotMake is the verdict that all decoders with tags share.
// An interface that already holds a pointer may be filled through it.
func (e encoder) cannotMake(t types.Type) Fault {
	if iface, ok := as[*types.Interface](t); ok && iface.NumMethods() > 0 {
		return e.fails("cannot tell what type to make for an interface").when(IfNil)
	}
	if isUnrepresentable(t) {
		return e.fails("cannot decode into " + kindName(t)).orMachinery(t)
	}
	return Fault{}
}
