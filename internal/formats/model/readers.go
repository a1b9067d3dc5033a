package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// otherDecoders lists the decoders of the libraries whose encoders are modelled in full.
func otherDecoders() Library {
	const (
		jsoniter   = "github.com/json-iterator/go"
		sonic      = "github.com/bytedance/sonic"
		burntSushi = "github.com/BurntSushi/toml"
		cbor       = "github.com/fxamacker/cbor/v2"
	)
	usual := []entry{{"Unmarshal", 1}, {"Decoder.Decode", 0}}
	return Library{Rows: slices.Concat(
		rows(jsoniter, codec.DropInDecode, append(at(1, "UnmarshalFromString", "API.Unmarshal", "API.UnmarshalFromString"), usual...)...),
		rows("github.com/goccy/go-json", codec.DropInDecode, usual...),
		rows(sonic, codec.DropInDecode, append(at(1, "UnmarshalString", "API.Unmarshal"), usual...)...),
		rows(burntSushi, codec.TOMLDecode, append(at(1, "Decode", "DecodeFile"), usual...)...),
		rows("github.com/pelletier/go-toml/v2", codec.TOMLDecode, usual...),
		rows(cbor, codec.CBORDecode, append(at(1, "UnmarshalFirst", "DecMode.Unmarshal"), usual...)...),
		rows("github.com/vmihailenco/msgpack/v4", codec.MsgpackDecode, usual...),
		rows("github.com/vmihailenco/msgpack/v5", codec.MsgpackDecode, usual...),
	)}
}

// configDecoders lists mapstructure, and the libraries that fill a struct through it.
func configDecoders() Library {
	const viper = "github.com/spf13/viper"

	mapstructures := []string{"github.com/mitchellh/mapstructure", "github.com/go-viper/mapstructure/v2"}
	lib := Library{
		Modelled: mapstructures,
		Rows: withOptions(slices.Concat(
			rows(viper, codec.Mapstructure, at(0, "Unmarshal", "UnmarshalExact", "Viper.Unmarshal", "Viper.UnmarshalExact")...),
			rows(viper, codec.Mapstructure, at(1, "UnmarshalKey", "Viper.UnmarshalKey")...))),
	}
	for _, pkg := range mapstructures {
		lib.Rows = append(lib.Rows, rows(pkg, codec.Mapstructure, at(1, "Decode", "WeakDecode", "DecodeMetadata", "WeakDecodeMetadata")...)...)
		lib.Switches = append(lib.Switches, silencing([]string{viper}, pkg, "DecoderConfig.TagName", "DecoderConfig.MatchName")...)
	}
	lib.Rows = append(lib.Rows, rows("github.com/knadh/koanf/v2", codec.Koanf, entry{"Koanf.Unmarshal", 1})...)
	return lib
}

// A Content is what a decoder puts into an any.
type Content struct {
	// Number, List and Map are the types that it makes of each, as go/types spells them. Other has the rest.
	Number, List, Map, Other []string
	// Home starts the import paths of the library's own types, any of which it may make too.
	Home string
	// Settings are the names, in the library, whose use may change all this.
	Settings []string
}

// ContentOf returns what the decoder of a library puts into an any. It is nil if that may be any type, or is not known.
func ContentOf(library string, c *codec.Codec) *Content {
	list, byString, byAny := []string{"[]any"}, []string{"map[string]any"}, []string{"map[any]any"}
	switch c.ID {
	case codec.JSONDecode, codec.JSONv2Decode, codec.DropInDecode:
		return &Content{Number: []string{"float64"}, List: list, Map: byString, Settings: []string{"UseNumber", "UseInt64", "EnableDecoderUseNumber"}}
	case codec.YAMLDecode:
		content := &Content{Number: []string{"int", "uint64", "float64"}, List: list, Map: byAny, Other: []string{"time.Time"}, Home: library}
		if !slices.Contains(anyKeyed, library) {
			content.Map = slices.Concat(byString, byAny)
		}
		return content
	case codec.TOMLDecode:
		return &Content{Number: []string{"int64", "float64"}, List: append(list, "[]map[string]any"), Map: byString, Other: []string{"time.Time"}, Home: library}
	case codec.CBORDecode:
		return &Content{
			Number: []string{"uint64", "int64", "float64"}, List: list, Map: byAny, Other: []string{"[]byte", "time.Time", "math/big.Int"},
			Home: library, Settings: []string{"DefaultMapType", "DefaultByteStringType", "BigIntDec", "NewTagSet"},
		}
	case codec.MsgpackDecode:
		return &Content{
			Number: []string{"int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64", "float32", "float64"},
			List:   list, Map: byString, Other: []string{"[]byte", "time.Time", "*time.Time"}, Settings: []string{"SetMapDecoder", "SetDecodeMapFunc"},
		}
	case codec.BSONDecode:
		return &Content{
			Number: []string{"int32", "int64", "float64"}, List: []string{"bson.A"}, Map: []string{"bson.D"},
			Home: "go.mongodb.org/", Settings: []string{"DefaultDocumentMap", "RegisterTypeMapEntry", "BinaryAsSlice"},
		}
	}
	return nil
}
