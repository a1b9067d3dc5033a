package codec

import (
	"go/types"
	"reflect"
	"strings"
	"unicode"
)

// JSON is encoding/json.
const JSON ID = "json"

var jsonCodec = Codec{ID: JSON, Name: "encoding/json", Tag: "json", Look: lookJSON}

var stdJSON = encoder{name: "encoding/json", tag: "json"}

func lookJSON(t types.Type, mode Mode, env Env) Node {
	if env.Migrating {
		return comparison{today: Env{JSONOnV2: env.JSONOnV2}}.look(t, mode)
	}
	if env.JSONOnV2 {
		return jsonV2{stdJSON, v2Legacy}.look(t, mode)
	}
	node := classicJSON{stdJSON, []method{marshalJSON, marshalText}, classicJSONKey, classicJSONField}.look(t, mode)
	for i, e := range node.Edges {
		// A tag makes a field of an embedded struct, even of one that reflection may not hand out.
		if e.Step != Field || e.Fault.Verdict != Fine || e.Fields[len(e.Fields)-1].Exported() {
			continue
		}
		if called, _ := firstMethod(e.Type, e.Mode.has(addressable), marshalJSON, marshalText); called.found() {
			node.Edges[i].Fault = stdJSON.fails("panics on the marshaler of an unexported embedded field").unlessNil(e.Type)
		}
	}
	return node
}

// classicJSON is encoding/json as it is up to Go 1.26, and the drop-ins that follow it.
type classicJSON struct {
	encoder
	marshalers []method
	takesKey   func(types.Type) bool
	field      fieldRule
}

func (j classicJSON) look(t types.Type, mode Mode) Node {
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return partNode(Pointee, under.Elem(), addressable)
	case *types.Interface:
		return j.open(t, Root)
	}
	called, uncalled := firstMethod(t, mode.has(addressable), j.marshalers...)
	if called.found() {
		return j.handOver(t, called)
	}
	return j.withUncalled(j.byKind(t, mode), t, uncalled)
}

func (j classicJSON) byKind(t types.Type, mode Mode) Node {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return j.dominantNode(t, flatten(t, j.field), mode)
	case *types.Slice:
		return partNode(Element, under.Elem(), addressable)
	case *types.Array:
		return arrayNode(under, mode)
	case *types.Map:
		if !j.takesKey(under.Key()) {
			return Node{Fault: j.rejectsKey(under.Key())}
		}
		return partNode(Element, under.Elem(), Root)
	}
	if isUnrepresentable(t) {
		return j.rejects(t)
	}
	return Node{}
}

func classicJSONKey(key types.Type) bool {
	return isTypeParam(key) || isBasic(key, types.IsString|types.IsInteger) || marshalText.onValue(key)
}

func classicJSONField(v *types.Var, tags reflect.StructTag) field {
	tag := tags.Get("json")
	switch {
	case tag == "-":
		return field{role: skipped}
	case !v.Exported() && !embedsStruct(v):
		return field{role: private}
	}
	name, options, _ := strings.Cut(tag, ",")
	f := field{name: name, tagged: isClassicJSONName(name)}
	if !f.tagged {
		if embedsStruct(v) {
			return field{role: inlined}
		}
		f.name = v.Name()
	}
	f.omitZero = hasOption(options, "omitzero") || hasOption(options, "omitempty") && canBeEmpty(v.Type())
	return f
}

// isClassicJSONName reports whether a tag's name is used. Any other gives way to the field's own.
func isClassicJSONName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		if r < unicode.MaxASCII {
			return r < ' ' || strings.ContainsRune("\"'\\`", r)
		}
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
