package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// GoccyJSON is github.com/goccy/go-json.
const GoccyJSON ID = "goccy-json"

var goccyJSONCodec = Codec{ID: GoccyJSON, Name: "goccy/go-json", Tag: "json", Look: lookGoccyJSON, Option: goccyJSONOption}

// The modes of goccy/go-json.
const (
	goccyInField Mode = compiling << (iota + 1)
	goccyKey          // in a key of interface type
)

// goccyJSONOption lets through the library's own options, none of which changes a verdict.
func goccyJSONOption(mode Mode, name string, _ bool) (Mode, bool) {
	return mode, strings.HasPrefix(name, "github.com/goccy/go-json.")
}

func lookGoccyJSON(t types.Type, mode Mode, env Env) Node {
	marshalers := []method{marshalJSON, {"MarshalJSON", "context.Context", "[]byte,error"}, marshalText}
	if env.JSONOnV2 {
		marshalers = append([]method{marshalJSONTo}, marshalers...)
	}
	takesKey := func(key types.Type) bool {
		if is[*types.Interface](derefAll(key)) && env.JSONOnV2 {
			return true
		}
		return classicJSONKey(key) || classicJSONKey(derefAll(key))
	}
	goccy := classicJSON{encoder{name: "goccy/go-json", tag: "json"}, marshalers, takesKey, goccyFields(marshalers)}
	if mode == goccyKey {
		return goccy.keyNode(t, mode, func(key types.Type) bool { return takesKey(key) || isBasic(derefAll(key), types.IsFloat) })
	}
	return compiler(func(t types.Type, mode Mode) (Node, bool) {
		// In a field that has an address, methods on the pointer come first.
		inAddressedField := mode.has(goccyInField) && mode.has(addressable)
		if text := marshalText.on(t); inAddressedField && text.onPointer && marshalJSON.onValue(t) {
			return goccy.handOver(t, text), false
		}
		node := goccy.look(t, mode&addressable)
		if is[*types.Array](t) && node.Calls == nil && len(node.Edges) > 0 {
			node.Edges[0].Mode |= addressable // even where the array has no address
		}
		if m, ok := as[*types.Map](t); ok && len(node.Edges) > 0 && is[*types.Interface](m.Key()) {
			node.Edges = append(node.Edges, Edge{Step: Key, Type: m.Key(), Mode: goccyKey, IfSet: true})
		}
		if is[*types.Struct](t) && node.Calls == nil {
			node.Edges = append(node.Edges, goccyLosers(t, mode, goccy.field)...)
		}
		return node, rejectsMap(t, node)
	}).look(t, mode)
}

// goccyFields returns a rule that writes an embedded struct under its name if that has one of the marshalers,
// which happens where two such methods cancel each other out.
func goccyFields(marshalers []method) fieldRule {
	return func(v *types.Var, tags reflect.StructTag) field {
		f := classicJSONField(v, tags)
		if f.role == inlined {
			if called, _ := firstMethod(v.Type(), false, marshalers...); called.found() {
				f = field{name: v.Name()}
			}
		}
		f.mode = goccyInField
		return f
	}
}

// goccyLosers returns edges to the fields that lose their name to another, for they are compiled first.
func goccyLosers(t types.Type, mode Mode, rule fieldRule) []Edge {
	_, groups := namesakes(flatten(t, rule).written)
	var edges []Edge
	for _, group := range groups {
		winners, _ := dominant(group)
		for _, f := range group {
			if len(winners) == 0 || !slices.Equal(f.path, winners[0].path) {
				edges = append(edges, compiled(f.edge(mode)))
			}
		}
	}
	return edges
}
