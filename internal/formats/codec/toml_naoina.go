package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"strings"
)

// NaoinaTOML is github.com/naoina/toml.
const NaoinaTOML ID = "naoina-toml"

var naoinaCodec = Codec{ID: NaoinaTOML, Name: naoina.name, Tag: "toml", Look: lookNaoina}

var (
	naoina           = encoder{name: "naoina/toml", tag: "toml"}
	naoinaMarshalers = []method{marshalText, {"MarshalTOML", "", "any,error"}, marshalTOML}
)

// lookNaoina mirrors an encoder that takes no address, and has no form for nil.
// Its mode is addressable straight behind a pointer.
func lookNaoina(t types.Type, mode Mode, _ Env) Node {
	if mode.has(tomlKey) {
		return naoina.keyNode(t, mode, marshalText.onValue)
	}
	inner := mode & tomlInner
	switch t.Underlying().(type) {
	case *types.Pointer:
		node := methodSetPointer(t, inner)
		node.Fault = naoina.fails("cannot encode a nil pointer").when(IfNil)
		if inner != 0 && hasMethod(t, naoinaMarshalers...) {
			node.Fault = naoina.nilReceiver(t, naoinaMarshalers...)
		}
		return node
	case *types.Interface:
		node := naoina.open(t, inner)
		if !IsLive(t) {
			node.Fault = naoina.fails("cannot encode nil").when(IfNil)
		}
		return node
	}
	if inner == 0 {
		return naoinaDocument(t)
	}
	called, uncalled := firstMethod(t, mode.has(addressable), naoinaMarshalers...)
	if called.found() {
		return naoina.handOver(t, called)
	}
	return naoina.withUncalled(naoinaByKind(t), t, uncalled)
}

// naoinaDocument is the node of the root, which is asked for no method.
func naoinaDocument(t types.Type) Node {
	if !is[*types.Struct](t) && !is[*types.Map](t) {
		return Node{Fault: naoina.fails("cannot make a document of " + kindName(t))}
	}
	node := naoinaByKind(t)
	passed, _ := firstMethod(t, true, naoinaMarshalers...)
	if passed.found() && !naoina.skipsReceiver(t, passed) && node.Fault.Verdict != Fails {
		node.Fault = naoina.loses("does not call the " + passed.fn.Name() + " of a whole document").unlessNil(t)
	}
	return node
}

func naoinaByKind(t types.Type) Node {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		l := flatten(t, naoinaField)
		node := naoina.structNode(t, l, l.written, tomlInner)
		node.Edges = naoina.withNilLiveFields(node.Edges)
		return node
	case *types.Slice, *types.Array:
		return naoina.withNilElements(elementsNode(t, tomlInner|tomlElement))
	case *types.Map:
		return naoina.keyedNode(under, tomlInner, tomlKey, classicJSONKey)
	}
	if isUnportable(t) {
		return naoina.rejects(t)
	}
	return Node{}
}

// withNilLiveFields is like withNilElements for the fields of a struct.
func (e encoder) withNilLiveFields(edges []Edge) []Edge {
	for _, edge := range edges {
		if edge.Fault.Verdict == Fine && !edge.IfSet && IsLive(edge.Type) {
			edge.Fault = e.fails("cannot encode nil").when(IfNil)
			edges = append(edges, edge)
		}
	}
	return edges
}

// naoinaField makes a table of an embedded struct, as of any other.
func naoinaField(v *types.Var, tags reflect.StructTag) field {
	name, option, _ := strings.Cut(tags.Get("toml"), ",")
	omitZero := strings.TrimSpace(option) == "omitempty" && naoinaCanBeEmpty(v.Type())
	switch {
	case name == "-":
		return field{role: skipped}
	case !v.Exported() && !v.Embedded():
		return field{role: private}
	case !v.Exported() && !omitZero:
		return field{name: v.Name(), fault: naoina.fails("panics on an embedded field whose name is unexported")}
	}
	return field{name: cmp.Or(name, v.Name()), omitZero: omitZero}
}

func naoinaCanBeEmpty(t types.Type) bool {
	if array, ok := as[*types.Array](t); ok && array.Len() > 0 {
		return naoinaCanBeEmpty(array.Elem())
	}
	return canBeEmpty(t)
}
