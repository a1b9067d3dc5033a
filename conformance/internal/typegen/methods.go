package typegen

import (
	"slices"
	"strings"
)

// A marshaler is the source of a method after its receiver. TEXT stands for the text that it writes.
type marshaler struct {
	// id tells apart methods of one name.
	id, source string
}

func (g *generator) marshalers() []marshaler {
	list := []marshaler{
		{"MarshalJSON", `MarshalJSON() ([]byte, error) { return trace.Quoted(TEXT), nil }`},
		{"MarshalXML", `MarshalXML(e *xml.Encoder, s xml.StartElement) error { s.Name.Local = "x"; return e.EncodeElement(TEXT, s) }`},
		{"MarshalXMLAttr", `MarshalXMLAttr(n xml.Name) (xml.Attr, error) { return xml.Attr{Name: n, Value: TEXT}, nil }`},
		{"GobEncode", `GobEncode() ([]byte, error) { return []byte(TEXT), nil }`},
		{"MarshalTOML", `MarshalTOML() ([]byte, error) { return trace.Quoted(TEXT), nil }`},
		{"MarshalCBOR", `MarshalCBOR() ([]byte, error) { return trace.CBOR(TEXT), nil }`},
		{"MarshalBSON", `MarshalBSON() ([]byte, error) { return trace.BSON(TEXT), nil }`},
		oneOf(g,
			marshaler{"MarshalYAML", `MarshalYAML() (any, error) { return map[string]string{"m": TEXT}, nil }`},
			marshaler{"MarshalYAML", `MarshalYAML() (any, error) { return map[string]string{"m": TEXT}, nil }`},
			marshaler{"MarshalYAML to bytes", `MarshalYAML() ([]byte, error) { return []byte("m: " + TEXT), nil }`}),
		oneOf(g,
			marshaler{"MarshalMsgpack", `MarshalMsgpack() ([]byte, error) { return trace.Msgpack(TEXT), nil }`},
			marshaler{"EncodeMsgpack", `EncodeMsgpack(e *msgpack.Encoder) error { return e.EncodeString(TEXT) }`}),
	}
	if g.chance(12) {
		list[0] = marshaler{"MarshalJSON without an error", `MarshalJSON() []byte { return trace.Quoted(TEXT) }`}
	}
	list = slices.DeleteFunc(list, func(marshaler) bool { return g.chance(50) })
	rarer := []weighted[marshaler]{
		{40, marshaler{"MarshalText", `MarshalText() ([]byte, error) { return []byte(TEXT), nil }`}},
		{20, marshaler{"MarshalBinary", `MarshalBinary() ([]byte, error) { return []byte(TEXT), nil }`}},
		{10, marshaler{"AppendText", `AppendText(b []byte) ([]byte, error) { return append(b, TEXT...), nil }`}},
		{8, marshaler{"MarshalKey", `MarshalKey() (string, error) { return TEXT, nil }`}},
		{8, oneOf(g,
			marshaler{"MarshalBSONValue", `MarshalBSONValue() (byte, []byte, error) { return 3, trace.BSON(TEXT), nil }`},
			marshaler{"MarshalBSONValue of v1", `MarshalBSONValue() (bsontype.Type, []byte, error) { return 3, trace.BSON(TEXT), nil }`})},
		{6, marshaler{"UnmarshalYAML", `UnmarshalYAML(*yaml.Node) error { return errors.New(TEXT) }`}},
		{6, marshaler{"UnmarshalText", `UnmarshalText([]byte) error { return errors.New(TEXT) }`}},
		{10, marshaler{"MarshalJSONTo", `MarshalJSONTo(e *jsontext.Encoder) error { return e.WriteToken(jsontext.String(TEXT)) }`}},
	}
	for _, m := range rarer {
		if g.chance(m.weight) && (g.options.JSONv2 || m.choice.id != "MarshalJSONTo") {
			list = append(list, m.choice)
		}
	}
	return list
}

// mayPromote reports whether the mark is of an embedded type that may have a marshaler.
func mayPromote(m Mark) bool {
	if m.Method == "" && m.Kind != Untraced {
		return false // it is known to have none
	}
	return len(m.Path) > 0 && !slices.ContainsFunc(m.Path, func(s Step) bool { return !s.Embedded })
}

// withMethods may declare marshalers on a defined type, whose receiver is spelled as given.
func (g *generator) withMethods(p part, receiver string) part {
	percent := 14
	if g.theme == marshaling {
		percent = 50
	}
	if g.theme == cyclic || !g.chance(percent) {
		return p
	}
	var calls []Mark
	var texts []string
	onPointer := g.chance(50)
	for _, m := range g.marshalers() {
		star, text := "", g.text()
		if onPointer != g.chance(8) {
			star = "*"
		}
		g.declare("func (%s%s) %s", star, receiver, strings.ReplaceAll(m.source, "TEXT", `"`+text+`"`))
		call := Mark{Kind: Call, Method: m.id, Texts: []string{text}}
		if !slices.ContainsFunc(p.marks, func(m Mark) bool { return m.Kind == Data || m.Kind == Secret }) || slices.ContainsFunc(p.marks, mayPromote) {
			call.Kind = Untraced // the value may be zero and left out, or encode itself by a promoted method
		}
		calls, texts = append(calls, call), append(texts, text)
	}
	p.marks = changed(append(calls, p.marks...), func(m *Mark) { m.Within = slices.Concat(m.Within, texts) })
	return p
}
