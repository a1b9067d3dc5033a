package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"strings"
)

// PelletierTOMLv1 is github.com/pelletier/go-toml, the first major version.
const PelletierTOMLv1 ID = "pelletier-toml-v1"

var pelletierV1Codec = Codec{ID: PelletierTOMLv1, Name: pelletier.name, Tag: "toml", Look: lookPelletierV1}

// lookPelletierV1 mirrors an encoder that takes no address. Its mode is addressable straight behind a pointer.
func lookPelletierV1(t types.Type, mode Mode, _ Env) Node {
	inner := mode & tomlInner
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		if inner == 0 && !is[*types.Struct](under.Elem()) && !isTypeParam(under.Elem()) {
			return Node{Fault: pelletier.fails("cannot make a document of a pointer to " + kindName(under.Elem()))}
		}
		node := methodSetPointer(t, inner)
		// A nil pointer to a string does not fail: it is written as reflect's text for an invalid value.
		if inner == 0 || mode.has(tomlElement|addressable) && !isBasic(derefAll(t), types.IsString) {
			node.Fault = pelletier.fails("cannot encode a nil pointer here").when(IfNil)
		}
		if inner != 0 && node.Fault.Verdict != Fine && hasMethod(t, marshalTOML, marshalText) {
			node.Fault = pelletier.nilReceiver(t, marshalTOML, marshalText)
		}
		return node
	case *types.Interface:
		node := pelletier.open(t, inner)
		if (inner == 0 || mode.has(tomlElement|addressable)) && !IsLive(t) {
			node.Fault = pelletier.fails("cannot encode nil here").when(IfNil)
		}
		return node
	}
	if inner == 0 && !is[*types.Struct](t) && !is[*types.Map](t) {
		return Node{Fault: pelletier.fails("cannot make a document of " + kindName(t))}
	}
	called, uncalled := firstMethod(t, mode.has(addressable), marshalTOML, marshalText)
	if called.found() {
		return pelletier.handOver(t, called)
	}
	return pelletier.withUncalled(pelletierV1ByKind(t), t, uncalled)
}

func pelletierV1ByKind(t types.Type) Node {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		if QualifiedName(t) == "github.com/pelletier/go-toml.Tree" {
			return Node{}
		}
		l := flatten(t, pelletierV1Field)
		_, lost := firstOfEachName(t, l.written)
		// A field that another replaces is encoded all the same.
		node := pelletier.structNode(t, l, l.written, tomlInner)
		node.Edges = append(node.Edges, dropped(lost, pelletier.loses("keeps only one field of a name"))...)
		node.Edges = append(node.Edges, pelletier.unpromoted(t, l)...)
		for i := range node.Edges {
			node.Edges[i].Mode &^= addressable
		}
		return node
	case *types.Slice, *types.Array:
		return pelletier.withNilElements(elementsNode(t, tomlInner|tomlElement))
	case *types.Map:
		node := partNode(Element, under.Elem(), tomlInner)
		if !mayBeString(under.Key()) {
			node.Fault = pelletier.loses("gives one name to all keys that are not strings").when(IfSet).of(BadKey)
		}
		return node
	}
	if isUnportable(t) {
		return pelletier.rejects(t)
	}
	return Node{}
}

func pelletierV1Field(v *types.Var, tags reflect.StructTag) field {
	tag := tags.Get("toml")
	name, options, _ := strings.Cut(tag, ",")
	option, _, _ := strings.Cut(options, ",")
	t := v.Type()
	marshals, _ := firstMethod(t, false, marshalTOML, marshalText)
	switch {
	case tag == "-":
		return field{role: skipped}
	case !v.Exported():
		return field{role: private}
	case name != "", option == "omitempty": // its tag makes it a field of its own
	case embedsStruct(v) && !marshals.found():
		return field{role: inlined}
	}
	return field{name: cmp.Or(name, v.Name()), omitZero: option == "omitempty" && (!is[*types.Array](t) || isEmptyArray(t))}
}
