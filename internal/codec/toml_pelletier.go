package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"strings"
)

// PelletierTOML is github.com/pelletier/go-toml/v2.
const PelletierTOML ID = "pelletier-toml"

var pelletierCodec = Codec{ID: PelletierTOML, Name: "pelletier/go-toml", Tag: "toml", Look: lookPelletier}

var pelletier = encoder{name: "pelletier/go-toml", tag: "toml"}

// pelletierEntry is the mode of a map's element.
const pelletierEntry = tomlKey << 1

// lookPelletier mirrors an encoder that always finds a method on the pointer.
// Its mode is addressable straight behind a pointer.
func lookPelletier(t types.Type, mode Mode, _ Env) Node {
	if mode.has(tomlKey) {
		return pelletier.keyNode(t, mode, pelletierTakesKey)
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		node := partNode(Pointee, under.Elem(), mode&tomlInner|addressable)
		// Outside a struct, the zero value is written in place of a nil pointer.
		node.Edges[0].IfSet = !mode.has(tomlElement | pelletierEntry)
		if !mode.has(tomlInner) {
			node.Fault = pelletier.fails("cannot make a document of a nil pointer").when(IfNil)
		}
		return node
	case *types.Interface:
		node := pelletier.open(t, mode&^addressable)
		if mode.has(tomlElement) && node.Fault.Verdict == Fine {
			node.Fault = pelletier.fails("cannot encode a nil element").when(IfNil)
		}
		return node
	}
	text := marshalText.on(t)
	switch {
	case !mode.has(tomlInner) && text.found():
		return Node{Fault: pelletier.fails("cannot make a document of a type that is written as text")}
	case !mode.has(tomlInner) && !is[*types.Struct](t) && !is[*types.Map](t):
		return Node{Fault: pelletier.fails("cannot make a document of " + kindName(t))}
	case text.found() && !text.onPointer && isBasic(t, types.IsString) && !mode.has(addressable):
		return Node{Fault: pelletier.loses("does not call the MarshalText of a string type")}
	case text.found():
		return pelletier.handOver(t, text)
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return pelletierStruct(t)
	case *types.Slice:
		return partNode(Element, under.Elem(), tomlInner|tomlElement)
	case *types.Array:
		return arrayNode(under, tomlInner|tomlElement)
	case *types.Map:
		return pelletier.keyedNode(under, tomlInner|pelletierEntry, tomlKey, pelletierTakesKey)
	}
	if isUnrepresentable(t) {
		return pelletier.rejects(t)
	}
	return Node{}
}

func pelletierTakesKey(key types.Type) bool {
	key = derefAll(key)
	return isTypeParam(key) || is[*types.Interface](key) || hasMethod(key, marshalText) ||
		isBasic(key, types.IsString|types.IsInteger|types.IsFloat)
}

// pelletierStruct keeps the shallowest field of each name, and of those the first.
func pelletierStruct(t types.Type) Node {
	l := flatten(t, pelletierField)
	fields, tied := dominant(l.written)
	_, groups := namesakes(tied)
	var lost []field
	for _, group := range groups {
		sortByDeclaration(t, group)
		fields, lost = append(fields, group[0]), append(lost, group[1:]...)
	}
	node := pelletier.structNode(t, l, fields, tomlInner)
	for i := range node.Edges {
		node.Edges[i].Mode &^= addressable
	}
	node.Edges = append(node.Edges, dropped(lost, pelletier.loses("keeps only the first field of a name"))...)
	node.Edges = append(node.Edges, pelletier.unpromoted(t, l)...)
	return node
}

func pelletierField(v *types.Var, tags reflect.StructTag) field {
	tag := tags.Get("toml")
	name, options, _ := strings.Cut(tag, ",")
	t := v.Type()
	switch {
	case tag == "-":
		return field{role: skipped}
	case embedsStruct(v) && name == "":
		return field{role: inlined}
	case !v.Exported() && (!v.Embedded() || !is[*types.Interface](t)):
		return field{role: private}
	}
	omitZero := hasOption(options, "omitzero") || hasOption(options, "omitempty") && pelletierCanBeEmpty(t, new(lookahead))
	return field{name: cmp.Or(name, v.Name()), omitZero: omitZero}
}

// pelletierCanBeEmpty reports whether omitempty leaves out the zero value of t.
// A struct is empty if the fields that would be written are.
func pelletierCanBeEmpty(t types.Type, read *lookahead) bool {
	st, ok := as[*types.Struct](t)
	if !ok {
		return canBeEmpty(t)
	}
	if read.spent() || hasMethod(t, marshalText) {
		return true
	}
	for i := range st.NumFields() {
		v := st.Field(i)
		counts := (v.Exported() || embedsStruct(v)) && reflect.StructTag(st.Tag(i)).Get("toml") != "-"
		if counts && !pelletierCanBeEmpty(v.Type(), read) {
			return false
		}
	}
	return true
}
