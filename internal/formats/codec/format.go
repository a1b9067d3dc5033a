package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// A Format is what the encoders and decoders of one wire format agree on. What one of them writes, another may read.
type Format struct {
	Name string // as messages give it: "JSON"
	// Codec stands for all of them.
	Codec ID
	Tag   string
	// Marshalers and Unmarshalers are the names of the methods that take a value over, the preferred one first.
	Marshalers, Unmarshalers []string
	// OmitsZeros says that no zero field is written, whatever its tag.
	OmitsZeros bool

	codecs  []ID
	members func(types.Type) []field
}

// A Member is a field that a format writes and reads.
type Member struct {
	// Fields has the embedded fields on the way, then the field itself.
	Fields []*types.Var
	Key    string
	Tags   reflect.StructTag
	// OmitsZero says that it is not written while it is zero.
	OmitsZero bool
}

// Field returns the field itself.
func (m Member) Field() *types.Var { return m.Fields[len(m.Fields)-1] }

// The formats.
var (
	JSONFormat = &Format{
		Name: "JSON", Codec: JSON, Tag: "json", members: winners(classicJSONField),
		Marshalers:   []string{"MarshalJSON", "MarshalJSONTo", "MarshalText", "AppendText"},
		Unmarshalers: []string{"UnmarshalJSON", "UnmarshalJSONFrom", "UnmarshalText"},
		codecs:       []ID{JSON, JSONv2, Jsoniter, GoccyJSON, Sonic, Segmentio, Resty, JSONBody, JSONDecode, JSONv2Decode, DropInDecode},
	}
	GobFormat = &Format{
		Name: "gob", Codec: Gob, OmitsZeros: true, members: winners(exportedField), codecs: []ID{Gob, GobDecode},
		Marshalers: []string{"GobEncode", "MarshalBinary"}, Unmarshalers: []string{"GobDecode", "UnmarshalBinary"},
	}
	XMLFormat = &Format{
		Name: "XML", Codec: XML, Tag: "xml", members: xmlMembers, codecs: []ID{XML, XMLDecode},
		Marshalers:   []string{"MarshalXML", "MarshalXMLAttr", "MarshalText"},
		Unmarshalers: []string{"UnmarshalXML", "UnmarshalXMLAttr", "UnmarshalText"},
	}
	YAMLFormat = &Format{
		Name: "YAML", Codec: YAML, Tag: "yaml", members: winners(goYAMLv3.field), codecs: []ID{YAML, GopkgYAML, YAMLv2, YAMLv4, YAMLDecode},
		Marshalers: []string{"MarshalYAML", "MarshalText"}, Unmarshalers: []string{"UnmarshalYAML", "UnmarshalText"},
	}
	TOMLFormat = &Format{
		Name: "TOML", Codec: TOML, Tag: "toml", members: winners(plainField("toml", "")), codecs: []ID{TOML, PelletierTOML, TOMLDecode},
		Marshalers: []string{"MarshalTOML", "MarshalText"}, Unmarshalers: []string{"UnmarshalTOML", "UnmarshalText"},
	}
	BSONFormat = &Format{
		Name: "BSON", Codec: BSON, Tag: "bson", members: winners(bsonField), codecs: []ID{BSON, BSONv1, Mongo, MongoV1, BSONDecode},
		Marshalers: []string{"MarshalBSONValue", "MarshalBSON", "ProxyBSON"}, Unmarshalers: []string{"UnmarshalBSONValue", "UnmarshalBSON"},
	}
	CBORFormat = &Format{
		Name: "CBOR", Codec: CBOR, Tag: "cbor", members: winners(cborField), codecs: []ID{CBOR, CBORDecode},
		Marshalers: []string{"MarshalCBOR", "MarshalBinary"}, Unmarshalers: []string{"UnmarshalCBOR", "UnmarshalBinary"},
	}
	MsgpackFormat = &Format{
		Name: "MessagePack", Codec: Msgpack, Tag: "msgpack", members: winners(plainField("msgpack", "")), codecs: []ID{Msgpack, MsgpackV4, MsgpackV40, MsgpackDecode},
		Marshalers:   []string{"EncodeMsgpack", "MarshalMsgpack", "MarshalBinary", "MarshalText"},
		Unmarshalers: []string{"DecodeMsgpack", "UnmarshalMsgpack", "UnmarshalBinary", "UnmarshalText"},
	}
	// MapstructureFormat and KoanfFormat are only read. Their input is a map, which comes from a file of any format.
	MapstructureFormat = &Format{
		Name: "mapstructure", Codec: Mapstructure, Tag: "mapstructure", members: winners(plainField("mapstructure", "squash")),
		Unmarshalers: []string{"UnmarshalMapstructure", "UnmarshalText"}, codecs: []ID{Mapstructure},
	}
	KoanfFormat = &Format{
		Name: "koanf", Codec: Koanf, Tag: "koanf", members: winners(plainField("koanf", "squash")),
		Unmarshalers: []string{"UnmarshalMapstructure", "UnmarshalText"}, codecs: []ID{Koanf},
	}
)

// Formats returns them all.
func Formats() []*Format {
	return []*Format{JSONFormat, GobFormat, XMLFormat, YAMLFormat, TOMLFormat, BSONFormat, CBORFormat, MsgpackFormat, MapstructureFormat, KoanfFormat}
}

// FormatOf returns the format that a codec writes or reads. It is nil for one whose output is not known to be read, such as a logger.
func FormatOf(c *Codec) *Format {
	for _, f := range Formats() {
		if slices.Contains(f.codecs, c.ID) {
			return f
		}
	}
	return nil
}

// Members returns the fields of a struct that the format writes and reads.
func (f *Format) Members(t types.Type) (members []Member) {
	if !is[*types.Struct](t) {
		return nil
	}
	for _, found := range f.members(t) {
		owner := t
		if parent := found.parent(); parent != nil {
			owner = derefAll(parent.Type())
		}
		m := Member{Fields: found.path, Key: found.name, OmitsZero: found.omitZero || f.OmitsZeros}
		st, _ := as[*types.Struct](owner)
		for i := range st.NumFields() {
			if st.Field(i) == m.Field() {
				m.Tags = reflect.StructTag(st.Tag(i))
			}
		}
		members = append(members, m)
	}
	return members
}

// Marshaler returns the method of t or *t that writes it in this format, or nil.
func (f *Format) Marshaler(t types.Type) *types.Func { return firstNamed(t, f.Marshalers) }

// Unmarshaler returns the method of *t that reads it from this format, or nil.
func (f *Format) Unmarshaler(t types.Type) *types.Func { return firstNamed(t, f.Unmarshalers) }

func firstNamed(t types.Type, names []string) *types.Func {
	named, isNamed := types.Unalias(t).(*types.Named)
	if !embedsAny(t) && (!isNamed || named.NumMethods() == 0) {
		return nil
	}
	for _, name := range names {
		obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
		if fn, ok := obj.(*types.Func); ok {
			return fn
		}
	}
	return nil
}

func winners(rule fieldRule) func(types.Type) []field {
	return func(t types.Type) []field {
		_, fields := dominantFields(rule)(t)
		return fields
	}
}

func xmlMembers(t types.Type) (fields []field) {
	for _, f := range xmlLayoutOf(t).fields {
		if len(f.route) > 0 {
			f.name = strings.Join(f.route, ">")
		}
		fields = append(fields, f.field)
	}
	return fields
}

// plainField is the rule of a library that reads a name and options from its tag.
// It inlines the structs that have the given option or, if there is no such option, those that are embedded.
func plainField(key, inlining string) fieldRule {
	return func(v *types.Var, tags reflect.StructTag) field {
		name, options, _ := strings.Cut(tags.Get(key), ",")
		switch {
		case name == "-":
			return field{role: skipped}
		case inlining == "" && name == "" && embedsStruct(v), inlining != "" && hasOption(options, inlining):
			return field{role: inlined}
		case !v.Exported():
			return field{role: private}
		}
		return field{name: cmp.Or(name, v.Name()), tagged: name != "", omitZero: hasOption(options, "omitempty") && !isNumberInTOML(key, v)}
	}
}

// isNumberInTOML reports whether the libraries differ on what omitempty does to a field.
func isNumberInTOML(key string, v *types.Var) bool {
	return key == "toml" && isBasic(v.Type(), types.IsNumeric)
}
