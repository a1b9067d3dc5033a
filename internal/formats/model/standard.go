package model

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// StandardJSON is the library of the rows of encoding/json.
const StandardJSON = "encoding/json"

// standardEncoders lists the entry points of the encoders in the standard library.
func standardEncoders() Library {
	const (
		json   = StandardJSON
		jsonV2 = "encoding/json/v2"
		gob    = "encoding/gob"
		xml    = "encoding/xml"
		binary = "encoding/binary"
		asn1   = "encoding/asn1"
	)
	return Library{
		Modelled: []string{json, jsonV2, "encoding/json/jsontext", gob, xml, binary, asn1},
		Rows: slices.Concat(
			rows(json, codec.JSON, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"Encoder.Encode", 0}),
			withOptions(rows(jsonV2, codec.JSONv2, entry{"Marshal", 0}, entry{"MarshalWrite", 1})),
			rows(gob, codec.Gob, entry{"Encoder.Encode", 0}),
			rows(xml, codec.XML, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"Encoder.Encode", 0}),
			rows(binary, codec.Binary, entry{"Write", 2}, entry{"Encode", 2}, entry{"Append", 2}),
			rows(asn1, codec.ASN1, entry{"Marshal", 0}, entry{"MarshalWithParams", 0}),
			inMode(codec.JSONv2AnyOptions, withOptions(rows(jsonV2, codec.JSONv2, entry{"MarshalEncode", 1}))),
			rows(json, codec.JSONDecode, entry{"Unmarshal", 1}, entry{"Decoder.Decode", 0}),
			withOptions(rows(jsonV2, codec.JSONv2Decode, entry{"Unmarshal", 1}, entry{"UnmarshalRead", 1})),
			// The decoder brings options of its own, so only what holds under the lenient ones counts.
			withOptions(rows(jsonV2, codec.JSONDecode, entry{"UnmarshalDecode", 1})),
			rows(gob, codec.GobDecode, entry{"Decoder.Decode", 0}),
			rows(xml, codec.XMLDecode, entry{"Unmarshal", 1}, entry{"Decoder.Decode", 0}, entry{"Decoder.DecodeElement", 0}),
			[]Row{
				{Package: gob, Name: "Decoder.DecodeValue", Codec: codec.GobDecode, Part: Nothing},
				{Package: xml, Name: "Encoder.EncodeElement", Codec: codec.XML, Mode: codec.XMLNamed},
				{Package: gob, Name: "Encoder.EncodeValue", Codec: codec.Gob, Part: Reflected},
				{Package: gob, Name: "Register", Codec: codec.Gob, Part: Registered},
				{Package: gob, Name: "RegisterName", Param: 1, Codec: codec.Gob, Part: Registered},
			},
		),
	}
}

// BuildsJSONOnV2 reports whether a package is encoding/json, and is built on encoding/json/v2.
func BuildsJSONOnV2(pkg *types.Package) bool {
	return pkg.Path() == "encoding/json" && pkg.Scope().Lookup("Options") != nil
}
