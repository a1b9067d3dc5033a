package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// The drop-ins that keep to the rules of encoding/json, but compile a type before they look at a value.
const (
	GoccyJSON ID = "goccy-json"
	Sonic     ID = "sonic"
)

var (
	goccyJSONCodec = Codec{ID: GoccyJSON, Name: "goccy/go-json", Tag: "json", Look: lookGoccyJSON, Option: goccyJSONOption}
	sonicCodec     = Codec{ID: Sonic, Name: "sonic", Tag: "json", Look: lookSonic}
)

// goccyJSONOption lets through the library's own options, none of which changes a verdict.
func goccyJSONOption(mode Mode, name string, _ bool) (Mode, bool) {
	return mode, strings.HasPrefix(name, "github.com/goccy/go-json.")
}

// The modes of the drop-ins.
const (
	// compiling says that the part may be absent, and counts only for what stops the compiler.
	compiling Mode = addressable << (iota + 1)
	goccyInField
	goccyKey // in a key of interface type
	sonicOmitEmpty
	sonicLevel // the unit of a count of levels below the root, up to sonicInlineLevels

	// sonicInlineLevels is the level from which sonic compiles a struct only when it meets a value.
	sonicInlineLevels = 3
)

// A compiler looks at one type, and says whether its node's fault stops the compilation.
type compiler func(t types.Type, mode Mode) (node Node, stops bool)

// look makes an edge hold for a nil or empty value too, if a type below it stops the compilation.
func (c compiler) look(t types.Type, mode Mode) Node {
	node, stops := c(t, mode&^compiling)
	if !mode.has(compiling) {
		for i, e := range node.Edges {
			if (e.IfSet || len(e.Fields) > 1) && c.stopsBelow(e, new(lookahead)) {
				node.Edges[i] = compiled(e)
			}
		}
		return node
	}
	if stops {
		return Node{Fault: node.Fault}
	}
	var edges []Edge
	for _, e := range node.Edges {
		if isCompiled(e) {
			edges = append(edges, compiled(e))
		}
	}
	return Node{Edges: edges}
}

func (c compiler) stopsBelow(e Edge, read *lookahead) bool {
	if !isCompiled(e) || isTypeParam(e.Type) || is[*types.Basic](e.Type) && !e.Mode.has(sonicOmitEmpty) || read.spent() {
		return false
	}
	node, stops := c(types.Unalias(e.Type), e.Mode)
	for i := 0; i < len(node.Edges) && !stops; i++ {
		stops = c.stopsBelow(node.Edges[i], read)
	}
	return stops
}

func isCompiled(e Edge) bool { return e.Step != Content && e.Step != Key && e.Fault.Verdict == Fine }

func compiled(e Edge) Edge {
	e.Mode, e.IfSet, e.Static = e.Mode|compiling, false, true
	return e
}

func rejectsMap(t types.Type, node Node) bool {
	return is[*types.Map](t) && node.Fault.Verdict == Fails
}

func lookGoccyJSON(t types.Type, mode Mode, env Env) Node {
	marshalers := []method{marshalJSON, {"MarshalJSON", "context.Context", "[]byte,error"}, marshalText}
	if env.JSONOnV2 {
		marshalers = append([]method{marshalJSONTo}, marshalers...)
	}
	takesKey := func(key types.Type) bool {
		return classicJSONKey(key) || classicJSONKey(derefAll(key)) || env.JSONOnV2 && is[*types.Interface](derefAll(key))
	}
	goccy := classicJSON{encoder{name: "goccy/go-json", tag: "json"}, marshalers, takesKey, goccyFields(marshalers)}
	if mode == goccyKey {
		return goccy.keyNode(t, mode, func(key types.Type) bool { return takesKey(key) || isBasic(derefAll(key), types.IsFloat) })
	}
	return compiler(func(t types.Type, mode Mode) (Node, bool) {
		// In a field that has an address, methods on the pointer come first.
		if text := marshalText.on(t); text.onPointer && mode.has(goccyInField) && mode.has(addressable) && marshalJSON.onValue(t) {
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

func lookSonic(t types.Type, mode Mode, _ Env) Node {
	sonic := classicJSON{encoder{name: "sonic", tag: "json"}, []method{marshalJSON, marshalText}, jsoniterTakesKey, sonicField}
	level := func(mode Mode) Mode { return mode / sonicLevel }
	if is[*types.Struct](t) && level(mode) == sonicInlineLevels && !mode.has(compiling) {
		mode &= addressable // a value is there, so it is compiled as a root
	}
	return compiler(func(t types.Type, mode Mode) (Node, bool) {
		if mode.has(sonicOmitEmpty) && isUnrepresentable(t) {
			return sonic.rejects(t), true // whatever its methods
		}
		if is[*types.Struct](t) && level(mode) == sonicInlineLevels {
			return Node{}, false
		}
		node := sonic.look(t, mode&addressable)
		below := level(mode) + 1
		if is[*types.Map](t) {
			below++
		}
		for i, e := range node.Edges {
			if e.Step == Field {
				node.Edges[i].Mode = e.Mode&^addressable | mode&addressable // an embedded pointer gives no address
			}
			if e.Step != Content {
				node.Edges[i].Mode |= min(below, sonicInlineLevels) * sonicLevel
			}
		}
		return node, rejectsMap(t, node)
	}).look(t, mode)
}

func sonicField(v *types.Var, tags reflect.StructTag) field {
	f := classicJSONField(v, tags)
	if _, options, _ := strings.Cut(tags.Get("json"), ","); hasOption(options, "omitempty") {
		f.mode = sonicOmitEmpty
	}
	return f
}
