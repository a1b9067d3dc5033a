package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"strings"
)

// TOML is github.com/BurntSushi/toml.
const TOML ID = "toml"

var tomlCodec = Codec{ID: TOML, Name: "BurntSushi/toml", Tag: "toml", Look: lookTOML}

var (
	burntSushi  = encoder{name: "BurntSushi/toml", tag: "toml"}
	marshalTOML = method{"MarshalTOML", "", "[]byte,error"}
)

// The modes of all TOML encoders.
const (
	tomlInner           Mode = addressable << (iota + 1) // below the root
	tomlElement                                          // of an array, where TOML has no way to leave a value out
	tomlRootEntry                                        // an element of an array at the root
	tomlComparedBlindly                                  // a struct whose test for omitempty panics
	tomlKey
)

func lookTOML(t types.Type, mode Mode, _ Env) Node {
	if mode.has(tomlComparedBlindly) {
		return Node{Fault: burntSushi.fails("panics when omitempty compares an unexported struct").orMachinery(t)}
	}
	node := burntSushiNode(t, mode)
	if mode.has(tomlElement) && isReference(t) && node.Fault.Verdict == Fine {
		node.Fault = burntSushi.fails("cannot encode a nil element").when(IfNil)
	}
	if mode == Root && is[*types.Pointer](t) {
		node.Fault = burntSushi.nilReceiver(t, marshalTOML, marshalText)
	}
	if mode == Root && is[*types.Interface](t) && !IsLive(t) {
		node.Fault = burntSushi.fails("cannot encode nil").when(IfNil)
	}
	return burntSushi.withNilElements(node)
}

// withNilElements gives a list of live interfaces the fault of a nil element, for which their own node has no room.
func (e encoder) withNilElements(node Node) Node {
	if len(node.Edges) != 1 {
		return node // it is no list
	}
	if edge := node.Edges[0]; edge.Mode.has(tomlElement) && edge.Step == Element && IsLive(edge.Type) {
		edge.Fault = e.fails("cannot encode a nil element").when(IfNil)
		node.Edges = append(node.Edges, edge)
	}
	return node
}

func burntSushiNode(t types.Type, mode Mode) Node {
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return partNode(Pointee, under.Elem(), mode|addressable)
	case *types.Interface:
		return burntSushi.open(t, mode&^addressable)
	}
	// Methods on the value come first, even where it has an address.
	called, uncalled := firstMethod(t, false, marshalTOML, marshalText)
	if uncalled.found() && mode.has(addressable) {
		called = uncalled
	}
	if called.found() {
		return burntSushi.handOver(t, called)
	}
	return burntSushi.withUncalled(burntSushiByKind(t, mode), t, uncalled)
}

func burntSushiByKind(t types.Type, mode Mode) Node {
	if mode.has(tomlRootEntry) && (is[*types.Struct](t) || is[*types.Map](t)) {
		return Node{Fault: burntSushi.fails("needs a key for an array of tables")}
	}
	element := func(elem types.Type) Mode {
		// The elements of a []any need not all be tables.
		if !mode.has(tomlInner) && !is[*types.Interface](derefAll(elem)) {
			return tomlInner | tomlElement | tomlRootEntry
		}
		return tomlInner | tomlElement
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		if QualifiedName(t) == "github.com/BurntSushi/toml.Primitive" {
			return Node{}
		}
		l := flatten(t, burntSushiField)
		return burntSushi.structNode(t, l, l.written, mode&addressable|tomlInner)
	case *types.Slice:
		return partNode(Element, under.Elem(), element(under.Elem())|addressable)
	case *types.Array:
		return arrayNode(under, element(under.Elem())|mode&addressable)
	case *types.Map:
		node := partNode(Element, under.Elem(), tomlInner)
		if key := under.Key(); !mayBeString(key) {
			node.Fault = burntSushi.rejectsKey(key)
			if !mode.has(tomlElement) { // where a nil map is left out
				node.Fault.When = IfSet
			}
		}
		return node
	}
	if isUnportable(t) {
		return burntSushi.rejects(t)
	}
	return Node{}
}

func burntSushiField(v *types.Var, tags reflect.StructTag) field {
	tag := tags.Get("toml")
	name, options, _ := strings.Cut(tag, ",")
	t := v.Type()
	switch {
	case tag == "-":
		return field{role: skipped}
	case embedsStruct(v) && name == "" && !onlyPointerMarshalsTOML(deref(t)):
		return field{role: inlined}
	case !v.Exported() && !embedsStruct(v):
		return field{role: private}
	}
	isNumber := isBasic(t, types.IsInteger|types.IsFloat) && !isKind(t, types.Uintptr)
	omitsEmpty := hasOption(options, "omitempty") && burntSushiCanBeEmpty(t, new(lookahead))
	omitZero := omitsEmpty || hasOption(options, "omitzero") && isNumber
	f := field{name: cmp.Or(name, v.Name()), omitZero: omitZero}
	if hasOption(options, "omitempty") && comparesUnexported(t, v.Exported()) {
		f.omitZero, f.mode = false, tomlComparedBlindly
	}
	return f
}

// onlyPointerMarshalsTOML reports whether the encoder may hold a pointer to t, which it then does not inline.
func onlyPointerMarshalsTOML(t types.Type) bool {
	_, uncalled := firstMethod(t, false, marshalTOML, marshalText)
	return uncalled.found()
}

// comparesUnexported reports whether the test for emptiness starts with a struct that reflection may
// not hand out. A struct that is not comparable is tested field by field.
func comparesUnexported(t types.Type, exported bool) bool {
	for read := lookahead(0); !read.spent(); {
		st, ok := as[*types.Struct](t)
		switch {
		case !ok || st.NumFields() == 0 && exported:
			return false
		case types.Comparable(t):
			return !exported
		}
		first := st.Field(0)
		isReadable := first.Exported() || first.Embedded() && !types.Comparable(first.Type())
		t, exported = first.Type(), exported && isReadable
	}
	return false
}

// burntSushiCanBeEmpty reports whether omitempty leaves out the zero value of t. It never leaves out a number.
func burntSushiCanBeEmpty(t types.Type, read *lookahead) bool {
	st, ok := as[*types.Struct](t)
	if !ok {
		return canBeEmpty(t) && !isBasic(t, types.IsNumeric) && !is[*types.Interface](t)
	}
	if read.spent() || types.Comparable(t) {
		return true
	}
	for v := range st.Fields() {
		if !burntSushiCanBeEmpty(v.Type(), read) {
			return false
		}
	}
	return true
}
