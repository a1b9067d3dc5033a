package codec

import (
	"go/types"
	"slices"
)

// The decoders.
const (
	JSONDecode   ID = "json-decode"
	JSONv2Decode ID = "jsonv2-decode"
	XMLDecode    ID = "xml-decode"
	GobDecode    ID = "gob-decode"
	YAMLDecode   ID = "yaml-decode"
)

var (
	jsonDecodeCodec   = Codec{ID: JSONDecode, Name: "encoding/json", Tag: "json", Decodes: true, Look: lookJSONDecode}
	jsonV2DecodeCodec = Codec{ID: JSONv2Decode, Name: "encoding/json/v2", Tag: "json", Decodes: true, Look: lookJSONv2Decode, Option: jsonV2DecodeOption}
	xmlDecodeCodec    = Codec{ID: XMLDecode, Name: "encoding/xml", Tag: "xml", Decodes: true, Look: lookXMLDecode}
	gobDecodeCodec    = Codec{ID: GobDecode, Name: "encoding/gob", Decodes: true, Look: lookGobDecode}
	yamlDecodeCodec   = Codec{ID: YAMLDecode, Name: "yaml", Tag: "yaml", Decodes: true, Look: lookYAMLDecode}
)

var unmarshalBinary = method{"UnmarshalBinary", "[]byte", "error"}

// anyOf returns the rule of a decoder that always has an address, and calls the first of these methods.
func anyOf(methods ...method) func(types.Type, Mode) binding {
	return func(t types.Type, _ Mode) binding {
		called, _ := firstMethod(t, true, methods...)
		return called
	}
}

// dominantFields returns the rule of a decoder that fills the winner of each name.
func dominantFields(rule fieldRule) func(types.Type) (layout, []field) {
	return func(t types.Type) (layout, []field) {
		l := flatten(t, rule)
		winners, _ := dominant(l.written)
		return l, winners
	}
}

func lookJSONDecode(t types.Type, mode Mode, env Env) Node {
	if env.Migrating {
		return comparison{reads: true, today: Env{JSONOnV2: env.JSONOnV2}}.look(t, mode)
	}
	if env.JSONOnV2 {
		return jsonV2{stdJSON, v2Legacy}.decoder().look(t, mode)
	}
	return decoder{
		encoder:     stdJSON,
		unmarshaler: classicJSONUnmarshaler,
		fields:      dominantFields(classicJSONField),
		refuses: func(t types.Type) Fault {
			m, ok := as[*types.Map](t)
			if ok && !classicJSONDecodesKey(m.Key()) {
				return stdJSON.rejectsKey(m.Key())
			}
			return stdJSON.cannotMake(t)
		},
	}.look(t, mode)
}

func classicJSONDecodesKey(key types.Type) bool {
	return isTypeParam(key) || isBasic(key, types.IsString|types.IsInteger) || hasMethod(key, unmarshalText)
}

// classicJSONUnmarshaler asks the pointers that the decoder meets, and takes an address only of a
// value of a named type. So `type bare *T` hides the methods of T, as it no longer does on v2.
func classicJSONUnmarshaler(t types.Type, mode Mode) binding {
	if _, named := t.(*types.Named); mode.has(decodeBare) || !named && !mode.has(decodePointee) {
		return binding{}
	}
	return anyOf(unmarshalJSON, unmarshalText)(t, mode)
}

// jsonV2DecodeOption lets through the options that change no verdict.
func jsonV2DecodeOption(mode Mode, name string, _ bool) (Mode, bool) {
	next, ok := jsonV2Option(Root, name, true)
	return mode, ok && next == Root
}

func lookJSONv2Decode(t types.Type, mode Mode, _ Env) Node {
	return jsonV2{encoder: stdJSONv2}.decoder().look(t, mode)
}

func (j jsonV2) decoder() decoder {
	return decoder{
		encoder:       j.encoder,
		unmarshaler:   anyOf(unmarshalJSONFrom, unmarshalJSON, unmarshalText),
		fields:        dominantFields(j.field),
		needsExported: !j.options.has(v2LegacyErrors),
		refuses: func(t types.Type) Fault {
			if j.lacksDurationFormat(t) {
				return j.fails("has no default form for a duration")
			}
			if m, ok := as[*types.Map](t); ok {
				key := derefAll(m.Key())
				if !j.decodesKey(key) {
					return j.rejectsKey(key)
				}
			}
			return j.cannotMake(t)
		},
	}
}

func (j jsonV2) decodesKey(key types.Type) bool {
	if isTypeParam(key) || is[*types.Interface](key) {
		return true // the type does not tell
	}
	return j.isKey(key) || hasMethod(key, unmarshalJSONFrom, unmarshalJSON, unmarshalText)
}

func lookXMLDecode(t types.Type, mode Mode, _ Env) Node {
	return decoder{
		encoder: stdXML,
		unmarshaler: anyOf(
			method{"UnmarshalXML", "*encoding/xml.Decoder,encoding/xml.StartElement", "error"}, unmarshalText),
		fields:  xmlDecodeFields,
		refuses: xmlCannotMake,
	}.look(t, mode)
}

// xmlDecodeFields leaves out attributes and text, which have unmarshalers and rules of their own.
func xmlDecodeFields(t types.Type) (layout, []field) {
	own := xmlLayoutOf(t)
	l := flatten(t, stdXML.promotedField)
	l.skips = l.skips || own.named || len(own.fields) > 0
	var elements []field
	for _, f := range own.fields {
		if f.kind == "" {
			elements = append(elements, f.field)
		}
	}
	return l, elements
}

func xmlCannotMake(t types.Type) Fault {
	switch {
	case is[*types.Interface](t):
		return stdXML.loses("skips the element for an interface").when(IfNil)
	case is[*types.Map](t) || is[*types.Array](t):
		return stdXML.fails("cannot decode into " + kindName(t))
	}
	return stdXML.cannotMake(t)
}

// lookGobDecode follows no field, for gob has no tag to show that one is meant.
func lookGobDecode(t types.Type, mode Mode, _ Env) Node {
	return decoder{
		encoder:       stdGob,
		unmarshaler:   gobUnmarshaler,
		fields:        dominantFields(exportedField),
		needsExported: true,
		refuses: func(t types.Type) Fault {
			if isChanOrFunc(t) {
				return stdGob.cannotMake(t)
			}
			return Fault{}
		},
	}.look(t, mode)
}

func gobUnmarshaler(t types.Type, mode Mode) binding {
	called, _ := firstMethod(t, !mode.has(decodeBare), method{"GobDecode", "[]byte", "error"}, unmarshalBinary)
	return called
}

// lookYAMLDecode holds what all major versions of go-yaml agree on.
func lookYAMLDecode(t types.Type, mode Mode, _ Env) Node {
	y := goYAML{encoder{name: "yaml", tag: "yaml"}, 3, goYAMLv3.nodeHome}
	// UnmarshalText is asked only for a scalar, so it hides no field.
	if yamlAsksForText(t, mode) {
		return Node{}
	}
	return decoder{
		encoder:     y.encoder,
		unmarshaler: yamlUnmarshaler,
		refuses:     y.cannotMake,
		fillsMaps:   true,
		fields: func(t types.Type) (layout, []field) {
			l := flatten(t, y.field)
			return l, slices.DeleteFunc(slices.Clone(l.written), func(f field) bool { return f.mode != Root })
		},
	}.look(t, mode)
}

func yamlAsksForText(t types.Type, mode Mode) bool {
	if mode == Root || is[*types.Pointer](t) {
		return false // what it points to is asked
	}
	return unmarshalText.on(t).found() && !yamlUnmarshaler(t, mode).found()
}

func yamlUnmarshaler(t types.Type, mode Mode) binding {
	return anyOf(method{"UnmarshalYAML", "func(any) error", "error"},
		gopkgYAML.fromNode(), goYAMLv3.fromNode(), goYAMLv4.fromNode(), sigsYAML.fromNode())(t, mode)
}
