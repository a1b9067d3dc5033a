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

// The modes of pelletier/go-toml alone.
const (
	pelletierEntry  = tomlKey << (iota + 1) // an element of a map, or the content of an interface
	pelletierInline                         // within one line, where there is no array of tables
)

// lookPelletier mirrors an encoder that always finds a method on the pointer.
// Its mode is addressable straight behind a pointer.
func lookPelletier(t types.Type, mode Mode, _ Env) Node {
	if mode.has(tomlKey) {
		return pelletier.keyNode(t, mode, pelletierTakesKey)
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		node := partNode(Pointee, under.Elem(), mode&(tomlInner|pelletierInline)|addressable)
		// Except straight in a field, the zero value is written in place of a nil pointer.
		node.Edges[0].IfSet = !mode.has(tomlElement | pelletierEntry | addressable)
		if !mode.has(tomlInner) {
			node.Fault = pelletier.fails("cannot make a document of a nil pointer").when(IfNil)
		}
		return node
	case *types.Interface:
		node := pelletier.open(t, mode&^addressable)
		if mode.has(tomlInner) {
			node.Edges[0].Mode |= pelletierEntry
		}
		if (mode.has(tomlElement|addressable) || !mode.has(tomlInner)) && !IsLive(t) {
			node.Fault = pelletier.fails("cannot encode nil here").when(IfNil)
		}
		return node
	}
	text := marshalText.on(t)
	switch {
	case !mode.has(tomlInner) && text.found():
		return Node{Fault: pelletier.fails("cannot make a document of a type that is written as text")}
	case !mode.has(tomlInner) && !is[*types.Struct](t) && !is[*types.Map](t):
		return Node{Fault: pelletier.fails("cannot make a document of " + kindName(t))}
	case text.found() && pelletierTakesForString(t, text, mode):
		return Node{Fault: pelletier.loses("does not call the MarshalText of a string type")}
	case text.found() && pelletierIsTables(t, mode):
		node := pelletierByKind(t, mode)
		node.Fault = pelletier.loses("does not call the MarshalText of a list of tables").unlessNil(t)
		return node
	case text.found():
		return pelletier.handOver(t, text)
	}
	return pelletierByKind(t, mode)
}

// pelletierIsTables reports whether t is a list that is written as an array of tables.
func pelletierIsTables(t types.Type, mode Mode) bool {
	list, ok := t.Underlying().(interface{ Elem() types.Type })
	switch {
	case !ok, !is[*types.Slice](t) && !is[*types.Array](t): // it is no list
		return false
	case isEmptyArray(t), mode.has(tomlElement | pelletierInline): // it is written in brackets
		return false
	}
	elem := derefAll(list.Elem())
	return (is[*types.Struct](elem) || is[*types.Map](elem)) && !hasMethod(elem, marshalText)
}

func pelletierByKind(t types.Type, mode Mode) Node {
	below := tomlInner | mode&pelletierInline
	element := below | tomlElement
	if !pelletierIsTables(t, mode) {
		element |= pelletierInline
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return pelletierStruct(t, below)
	case *types.Slice:
		return pelletier.withNilElements(partNode(Element, under.Elem(), element))
	case *types.Array:
		return pelletier.withNilElements(arrayNode(under, element))
	case *types.Map:
		return pelletier.keyedNode(under, below|pelletierEntry, tomlKey, pelletierTakesKey)
	}
	if isUnrepresentable(t) {
		return pelletier.rejects(t)
	}
	return Node{}
}

func pelletierTakesKey(key types.Type) bool {
	key = derefAll(key)
	if isTypeParam(key) || is[*types.Interface](key) {
		return true // the type does not tell
	}
	return hasMethod(key, marshalText) || isBasic(key, types.IsString|types.IsInteger|types.IsFloat)
}

func pelletierStruct(t types.Type, mode Mode) Node {
	l := flatten(t, pelletierField)
	fields, lost := firstOfEachName(t, l.written)
	node := pelletier.structNode(t, l, fields, mode)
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
	f := field{name: cmp.Or(name, v.Name()), omitZero: omitZero}
	if hasOption(options, "inline") || tags.Get("inline") == "true" {
		f.mode = pelletierInline
	}
	return f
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

// pelletierTakesForString reports whether the encoder writes a value as a plain string, though it has a MarshalText.
func pelletierTakesForString(t types.Type, text binding, mode Mode) bool {
	return !text.onPointer && isBasic(t, types.IsString) && !mode.has(addressable)
}
