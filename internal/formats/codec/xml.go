package codec

import "go/types"

// XML is encoding/xml.
const XML ID = "xml"

var xmlCodec = Codec{ID: XML, Name: "encoding/xml", Tag: "xml", Look: lookXML}

var (
	stdXML         = encoder{name: "encoding/xml", tag: "xml"}
	marshalXML     = method{"MarshalXML", "*encoding/xml.Encoder,encoding/xml.StartElement", "error"}
	marshalXMLAttr = method{"MarshalXMLAttr", "encoding/xml.Name", "encoding/xml.Attr,error"}
)

// The modes of encoding/xml.
const (
	// XMLNamed says that the call names the element, so the type is not asked.
	XMLNamed     Mode = addressable << (iota + 1)
	xmlInField        // which names the element if the type does not
	xmlOmitEmpty      // which holds for the elements of a slice too
	xmlAttr
	xmlText // character data
	xmlComment
	xmlIndirect // behind a pointer or interface, where attributes and text ask for no more methods
	xmlHeld     // straight inside an interface
)

func lookXML(t types.Type, mode Mode, _ Env) Node {
	switch {
	case mode.has(xmlAttr):
		return xmlAttribute(t, mode)
	case mode.has(xmlText):
		return xmlCharData(t, mode)
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		node := partNode(Pointee, under.Elem(), mode|addressable)
		if mode.has(xmlComment) {
			node.Fault = stdXML.fails("cannot make a comment of a nil pointer").when(IfNil)
		}
		return node
	case *types.Interface:
		if mode.has(xmlComment) {
			node := contentNode(xmlComment)
			node.Fault = stdXML.fails("cannot make a comment of nil").when(IfNil)
			if IsLive(t) {
				node.Fault = stdXML.fails("cannot make a comment of an interface")
			}
			return node
		}
		return stdXML.open(t, mode&^addressable)
	}
	if mode.has(xmlComment) {
		if slice, ok := as[*types.Slice](t); isBasic(t, types.IsString) || ok && mayBeByte(slice.Elem()) {
			return Node{}
		}
		return Node{Fault: stdXML.fails("cannot make a comment of " + kindName(t))}
	}
	called, uncalled := firstMethod(t, mode.has(addressable), marshalXML, marshalText)
	if called.found() {
		// A MarshalXML on the pointer gets an empty name, and may choose another.
		if xmlLacksName(t, mode) && (!called.onPointer || called.fn.Name() == marshalText.name) {
			return xmlNameless()
		}
		return stdXML.handOver(t, called)
	}
	return stdXML.withUncalled(xmlElement(t, mode), t, uncalled)
}

func xmlElement(t types.Type, mode Mode) Node {
	nameless := xmlLacksName(t, mode)
	switch under := t.Underlying().(type) {
	case *types.Basic:
		if isUnrepresentable(t) {
			return stdXML.rejects(t)
		}
		return Node{}
	case *types.Slice:
		if !isKind(under.Elem(), types.Uint8) {
			return partNode(Element, under.Elem(), mode|addressable)
		}
	case *types.Array:
		if !isKind(under.Elem(), types.Uint8) {
			return arrayNode(under, mode)
		}
		if fault := stdXML.copiedBytes(under, mode); fault.Verdict != Fine {
			return Node{Fault: fault}
		}
	case *types.Struct:
		l := xmlLayoutOf(t)
		if l.strayName >= 0 && !mode.has(XMLNamed) && !exportsFieldAt(under, l.strayName) {
			return Node{Fault: stdXML.fails("panics on an embedded XMLName that has no name in its tag")}
		}
		if !nameless || l.named {
			return xmlStruct(t, l, mode&addressable)
		}
	default:
		node := stdXML.rejects(t)
		if mode.has(xmlOmitEmpty) && is[*types.Map](t) {
			node.Fault.When = IfSet
		}
		return node
	}
	if nameless {
		return xmlNameless()
	}
	return Node{}
}

// xmlLacksName reports whether neither the call, a field nor the type's name gives the element a name.
func xmlLacksName(t types.Type, mode Mode) bool {
	_, named := t.(*types.Named)
	return !named && !mode.has(XMLNamed|xmlInField)
}

func xmlNameless() Node { return Node{Fault: stdXML.fails("needs a type's name for the root element")} }

func xmlStruct(t types.Type, l *xmlLayout, mode Mode) Node {
	all := flatten(t, stdXML.promotedField)
	all.faulty = l.faulty
	if len(l.fields) > 0 || l.named {
		all.skips = true // there is something to write, though Go may not export it
	}
	fields := make([]field, 0, len(l.fields))
	var nilEdges []Edge
	for _, f := range l.fields {
		fields = append(fields, f.field)
		for i, v := range f.path[:len(f.path)-1] {
			if !f.mode.has(xmlAttr) || f.mode.has(xmlOmitEmpty) || !is[*types.Pointer](v.Type()) {
				continue
			}
			fault := stdXML.fails("panics on the attributes of a nil embedded pointer").when(IfNil)
			nilEdges = appendOnce(nilEdges, field{path: f.path[:i+1]}.faultEdge(fault))
		}
	}
	node := stdXML.structNode(t, all, fields, mode)
	node.Edges = append(node.Edges, nilEdges...)
	return node
}

// xmlAttribute asks for methods once, looks behind one pointer or interface, and then takes only simple values.
func xmlAttribute(t types.Type, mode Mode) Node {
	if is[*types.Interface](t) && (mode.has(xmlHeld) || !mode.has(xmlIndirect)) {
		node := contentNode(xmlAttr | xmlHeld)
		if IsLive(t) {
			node.Fault = stdXML.fails("cannot make an attribute of what it holds").when(IfSet)
		}
		return node
	}
	var uncalled binding
	if !mode.has(xmlIndirect) {
		var called binding
		called, uncalled = firstMethod(t, mode.has(addressable), marshalXMLAttr, marshalText)
		if called.found() {
			return xmlHandOver(t, called)
		}
	}
	var node Node
	pointer, isPointer := as[*types.Pointer](t)
	slice, isSlice := as[*types.Slice](t)
	array, isArray := as[*types.Array](t)
	switch {
	case isPointer && !mode.has(xmlIndirect|xmlHeld):
		node = partNode(Pointee, pointer.Elem(), xmlAttr|xmlIndirect|addressable)
	case isSlice && !isKind(slice.Elem(), types.Uint8):
		node = partNode(Element, slice.Elem(), xmlAttr|addressable)
	case isArray && mayBeByte(array.Elem()):
		node.Fault = stdXML.copiedBytes(array, mode)
	case isSlice, QualifiedName(t) == "encoding/xml.Attr":
	case isPointer && isTypeParam(pointer.Elem()):
	case isUnrepresentable(t) || !is[*types.Basic](t):
		node.Fault = stdXML.fails("cannot make an attribute of " + kindName(t)).orMachinery(t)
	}
	return stdXML.withUncalled(node, t, uncalled)
}

// xmlCharData writes simple values and says nothing of the rest.
func xmlCharData(t types.Type, mode Mode) Node {
	if is[*types.Interface](t) {
		return stdXML.open(t, mode&^addressable)
	}
	var uncalled binding
	if !mode.has(xmlIndirect) {
		var called binding
		called, uncalled = firstMethod(t, mode.has(addressable), marshalText)
		if called.found() {
			return xmlHandOver(t, called)
		}
	}
	var node Node
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		if isTypeParam(under.Elem()) {
			return Node{}
		}
		return partNode(Pointee, under.Elem(), xmlText|xmlIndirect)
	case *types.Slice:
		if QualifiedName(t) == "" && mayBeByte(under.Elem()) && QualifiedName(under.Elem()) == "" {
			return Node{}
		}
	}
	if (isUnrepresentable(t) || !is[*types.Basic](t)) && !holdsNothing(t) {
		node.Fault = stdXML.loses("writes no character data for " + kindName(t)).unlessNil(t).orMachinery(t)
	}
	return stdXML.withUncalled(node, t, uncalled)
}

// xmlHandOver mirrors attributes and character data, which call a marshaler even on a nil pointer.
func xmlHandOver(t types.Type, called binding) Node {
	pointer, ok := as[*types.Pointer](t)
	if !ok {
		return stdXML.handOver(t, called)
	}
	node := partNode(Pointee, pointer.Elem(), xmlText|addressable)
	node.Fault = stdXML.nilReceiver(t, marshalText)
	if called.fn.Name() == marshalXMLAttr.name {
		node.Edges[0].Mode = xmlAttr | addressable
		node.Fault = stdXML.nilReceiver(t, marshalXMLAttr)
	}
	return node
}

func exportsFieldAt(st *types.Struct, i int) bool {
	return i < st.NumFields() && st.Field(i).Exported()
}
