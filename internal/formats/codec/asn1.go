package codec

import (
	"go/types"
	"reflect"
	"strings"
)

// ASN1 is encoding/asn1.
const ASN1 ID = "asn1"

var asn1Codec = Codec{ID: ASN1, Name: "encoding/asn1", Look: lookASN1}

var stdASN1 = encoder{name: "encoding/asn1"}

// The modes of encoding/asn1.
const (
	asn1Typed      Mode = addressable << (iota + 1) // the encoder sees the declared type, not only the dynamic one
	asn1WantString                                  // the tag names a kind of string
	asn1WantTime                                    // the tag names a kind of time
	asn1WantSet                                     // the tag says set
	asn1Optional                                    // which holds for the content of an interface too
)

func lookASN1(t types.Type, mode Mode, _ Env) Node {
	if iface, ok := as[*types.Interface](t); ok {
		switch {
		case !mode.has(asn1Typed):
			return stdASN1.rootInterface(t, mode)
		case iface.NumMethods() > 0:
			return Node{Fault: stdASN1.fails("cannot encode an interface that has methods").orMachinery(t)}
		}
		node := contentNode(mode &^ asn1Typed)
		node.Fault = stdASN1.fails("cannot encode a nil interface").when(IfNil)
		return node
	}
	if QualifiedName(t) == "encoding/asn1.RawValue" {
		return Node{}
	}
	node, isSequence := asn1ByKind(t)
	if asn1Misfits(t, mode, isSequence) && (node.Fault.Verdict == Fine || node.Fault.When != Always) {
		node = Node{Fault: stdASN1.fails("rejects an option in its tag for " + kindName(t))}
	}
	if mode.has(asn1Optional) { // zero content is left out
		if node.Fault.When == IfNil {
			return Node{}
		}
		node.Fault.When = IfSet
		for i := range node.Edges {
			node.Edges[i].IfSet = true
		}
	}
	return node
}

func asn1ByKind(t types.Type) (node Node, isSequence bool) {
	switch QualifiedName(t) {
	case "time.Time", "encoding/asn1.BitString", "encoding/asn1.ObjectIdentifier":
		return Node{}, false
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return asn1Struct(t, under), true
	case *types.Slice:
		if isKind(under.Elem(), types.Uint8) {
			return Node{}, false
		}
		named, ok := t.(*types.Named)
		return partNode(Element, under.Elem(), asn1Typed), !ok || !strings.HasSuffix(named.Obj().Name(), "SET")
	case *types.Pointer:
		if t == under && (isTypeParam(under.Elem()) || QualifiedName(under.Elem()) == "math/big.Int") {
			return Node{Fault: stdASN1.fails("cannot encode a nil integer").when(IfNil)}, false
		}
	case *types.Basic:
		if isBasic(t, types.IsBoolean|types.IsString|types.IsInteger) && !isBasic(t, types.IsUnsigned) {
			return Node{}, false
		}
	}
	return Node{Fault: stdASN1.fails("cannot encode " + kindName(t))}, false
}

func asn1Struct(t types.Type, st *types.Struct) Node {
	if st.NumFields() > 0 && !exportsField(st) {
		return Node{Fault: stdASN1.fails("rejects a struct with no exported field")}
	}
	l := flatten(t, asn1Field)
	return stdASN1.structNode(t, l, l.written, asn1Typed)
}

func asn1Field(v *types.Var, tags reflect.StructTag) field {
	if !v.Exported() {
		return field{fault: stdASN1.fails("rejects a struct that has an unexported field")}
	}
	tag := tags.Get("asn1")
	var f field
	for option := range strings.SplitSeq(tag, ",") {
		switch option {
		case "ia5", "numeric", "printable", "utf8":
			f.mode |= asn1WantString
		case "generalized", "utc":
			f.mode |= asn1WantTime
		case "set":
			f.mode |= asn1WantSet
		case "omitempty":
			f.omitZero = f.omitZero || is[*types.Slice](v.Type())
		case "optional":
			// The encoder opens an empty interface before it asks whether the value is zero.
			if iface, ok := as[*types.Interface](v.Type()); ok && iface.NumMethods() == 0 {
				f.mode |= asn1Optional
			} else {
				f.omitZero = true
			}
		}
	}
	return f
}

// asn1Misfits reports whether a field's tag asks for a form that its type cannot have.
func asn1Misfits(t types.Type, mode Mode, isSequence bool) bool {
	switch {
	case mode.has(asn1WantString) && !isBasic(t, types.IsString):
		return true
	case mode.has(asn1WantTime) && !isTime(t):
		return true
	}
	return mode.has(asn1WantSet) && !isSequence
}
