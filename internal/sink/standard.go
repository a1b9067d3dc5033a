package sink

import (
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
)

// standardEncoders lists the entry points of the encoders in the standard library.
func standardEncoders() Library {
	const (
		json   = "encoding/json"
		jsonV2 = "encoding/json/v2"
		gob    = "encoding/gob"
		xml    = "encoding/xml"
		binary = "encoding/binary"
	)
	return Library{
		Modelled: []string{json, jsonV2, "encoding/json/jsontext", gob, xml, binary},
		Rows: slices.Concat(
			rows(json, codec.JSON, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"Encoder.Encode", 0}),
			withOptions(rows(jsonV2, codec.JSONv2, entry{"Marshal", 0}, entry{"MarshalWrite", 1})),
			rows(gob, codec.Gob, entry{"Encoder.Encode", 0}),
			rows(xml, codec.XML, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"Encoder.Encode", 0}),
			rows(binary, codec.Binary, entry{"Write", 2}, entry{"Encode", 2}, entry{"Append", 2}),
			[]Row{
				{Package: xml, Name: "Encoder.EncodeElement", Codec: codec.XML, Mode: codec.XMLNamed},
				{Package: gob, Name: "Encoder.EncodeValue", Codec: codec.Gob, Part: Nothing},
				{Package: gob, Name: "Register", Codec: codec.Gob, Part: Registered},
				{Package: gob, Name: "RegisterName", Param: 1, Codec: codec.Gob, Part: Registered},
			},
		),
	}
}
