package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// Jsoniter is github.com/json-iterator/go.
const Jsoniter ID = "jsoniter"

var jsoniterCodec = Codec{ID: Jsoniter, Name: "jsoniter", Tag: "json", Look: lookJsoniter}

var jsoniter = encoder{name: "jsoniter", tag: "json"}

// jsoniterKey is the mode of a map key of interface type, and of its content.
const jsoniterKey = addressable << 1

// lookJsoniter mirrors an encoder that has an address for everything but
// the root and the content of an interface.
func lookJsoniter(t types.Type, mode Mode, _ Env) Node {
	if mode.has(jsoniterKey) {
		return jsoniter.keyNode(t, mode, jsoniterTakesKey)
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return partNode(Pointee, under.Elem(), addressable)
	case *types.Interface:
		return jsoniter.open(t, Root)
	}
	called, uncalled := firstMethod(t, mode.has(addressable), marshalJSON, marshalText)
	if called.found() {
		return jsoniter.handOver(t, called)
	}
	node := jsoniterByKind(t)
	if uncalled.found() && slices.ContainsFunc(node.Edges, func(e Edge) bool { return promotes(e, uncalled) }) {
		return node // the embedded field is written under a name, and has an address there
	}
	return jsoniter.withUncalled(node, t, uncalled)
}

// promotes reports whether the edge leads to an embedded field that has the method.
func promotes(e Edge, b binding) bool {
	if e.Step != Field || e.Fault.Verdict != Fine || !e.Fields[len(e.Fields)-1].Embedded() {
		return false
	}
	obj, _, _ := types.LookupFieldOrMethod(e.Type, true, nil, b.fn.Name())
	return obj == b.fn
}

func jsoniterByKind(t types.Type) Node {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return jsoniterStruct(t)
	case *types.Slice:
		return partNode(Element, under.Elem(), addressable)
	case *types.Array:
		return arrayNode(under, addressable)
	case *types.Map:
		return jsoniter.keyedNode(under, addressable, jsoniterKey, jsoniterTakesKey)
	}
	if isKind(t, types.UnsafePointer) { // which in some places is written as null
		return Node{Fault: jsoniter.rejects(t).Fault.when(IfSet)}
	}
	if isUnrepresentable(t) {
		return jsoniter.rejects(t)
	}
	return Node{}
}

func jsoniterTakesKey(key types.Type) bool {
	return classicJSONKey(key) || isBasic(key, types.IsBoolean|types.IsFloat)
}

func jsoniterStruct(t types.Type) Node {
	l := flatten(t, jsoniterField)
	jsoniter.rejectCycles(t, &l)
	kept, groups := namesakes(l.written)
	var lost []field
	for _, group := range groups {
		sortByDeclaration(t, group)
		last := len(group) - 1
		for i, f := range group {
			// The encoder compares each field with all before it, and only the last result stands.
			survives := jsoniterEarlierWins(f, group[last])
			if i == last {
				survives = jsoniterLaterWins(group[last-1], f)
			}
			overrides := func(other field) bool {
				return len(other.path) < len(f.path) || len(other.path) == len(f.path) && other.tagged != f.tagged
			}
			if survives {
				kept = append(kept, f)
			} else if !slices.ContainsFunc(group[max(last-1, 0):], overrides) {
				lost = append(lost, f)
			}
		}
	}
	node := jsoniter.structNode(t, l, kept, addressable)
	node.Edges = append(node.Edges, dropped(lost, jsoniter.loses("drops it for another field of the same name").of(NameClash))...)
	node.Edges = append(node.Edges, jsoniter.unpromoted(t, l)...)
	return node
}

func jsoniterEarlierWins(earlier, later field) bool {
	return earlier.tagged == later.tagged && len(earlier.path) < len(later.path)
}

// jsoniterLaterWins holds the quirk that between a tagged and an untagged field, depth does not count.
func jsoniterLaterWins(earlier, later field) bool {
	return earlier.tagged != later.tagged || len(later.path) < len(earlier.path)
}

func jsoniterField(v *types.Var, tags reflect.StructTag) field {
	tag := tags.Get("json")
	name, options, _ := strings.Cut(tag, ",")
	switch {
	case tag == "-":
		return field{role: skipped}
	case name == "" && embedsStruct(v):
		return field{role: inlined}
	case !v.Exported():
		return field{role: private}
	}
	return field{
		name:     cmp.Or(name, v.Name()),
		tagged:   tag != "",
		omitZero: hasOption(options, "omitempty") && canBeEmpty(v.Type()),
	}
}
