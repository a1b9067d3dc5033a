package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// jsonDropIns lists the libraries that stand in for encoding/json.
func jsonDropIns() Library {
	const (
		jsoniter  = "github.com/json-iterator/go"
		goccy     = "github.com/goccy/go-json"
		sonic     = "github.com/bytedance/sonic"
		segmentio = "github.com/segmentio/encoding/json"
	)
	return Library{
		Modelled: []string{jsoniter, goccy, sonic, segmentio},
		Rows: slices.Concat(
			rows(jsoniter, codec.Jsoniter, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"MarshalToString", 0},
				entry{"API.Marshal", 0}, entry{"API.MarshalIndent", 0}, entry{"API.MarshalToString", 0},
				entry{"Encoder.Encode", 0}, entry{"Stream.WriteVal", 0}),
			rows(goccy, codec.GoccyJSON, entry{"Marshal", 0}, entry{"MarshalNoEscape", 0}, entry{"MarshalIndent", 0}, entry{"Encoder.Encode", 0}),
			withOptions(rows(goccy, codec.GoccyJSON, entry{"MarshalWithOption", 0}, entry{"MarshalOf", 0}, entry{"MarshalIndentWithOption", 0},
				entry{"MarshalContext", 1}, entry{"Encoder.EncodeWithOption", 0}, entry{"Encoder.EncodeContext", 1})),
			rows(sonic, codec.Sonic, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"MarshalString", 0},
				entry{"API.Marshal", 0}, entry{"API.MarshalIndent", 0}, entry{"API.MarshalToString", 0}, entry{"Encoder.Encode", 0}),
			rows(segmentio, codec.Segmentio, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"Append", 1}, entry{"Encoder.Encode", 0}),
			rows(segmentio, codec.JSONDecode, entry{"Unmarshal", 1}, entry{"Parse", 1}, entry{"Decoder.Decode", 0}),
		),
		Switches: slices.Concat(
			silencers(jsoniter, "RegisterExtension", "API.RegisterExtension", "RegisterTypeEncoder", "RegisterTypeEncoderFunc",
				"RegisterFieldEncoder", "RegisterFieldEncoderFunc", "Config.TagKey", "Config.OnlyTaggedField"),
			silencing([]string{jsoniter}, jsoniter+"/extra", "SupportPrivateFields", "SetNamingStrategy"),
			silencers(goccy, "SetFieldQueryToContext"),
		),
	}
}

// jsonExperiment lists the module from which encoding/json/v2 came. Its early releases differ
// from one another, so for them only the faults count that no option cures.
func jsonExperiment() Library {
	const pkg = "github.com/go-json-experiment/json"
	const newIn127 = "ExperimentalSupportFormatTag"
	const early = codec.JSONv2AnyOptions | codec.JSONv2Formats
	encodes := func() []Row {
		return withOptions(rows(pkg, codec.JSONv2, entry{"Marshal", 0}, entry{"MarshalWrite", 1}))
	}
	return Library{
		Modelled: []string{pkg, pkg + "/jsontext", pkg + "/v1"},
		Rows: slices.Concat(
			since(newIn127, encodes()),
			before(newIn127, inMode(early, encodes())),
			inMode(early, withOptions(rows(pkg, codec.JSONv2, entry{"MarshalEncode", 1}))),
			since(newIn127, withOptions(rows(pkg, codec.JSONv2Decode, entry{"Unmarshal", 1}, entry{"UnmarshalRead", 1}))),
			before(newIn127, withOptions(rows(pkg, codec.JSONDecode, entry{"Unmarshal", 1}, entry{"UnmarshalRead", 1}))),
			rows(pkg+"/v1", codec.JSON, at(0, "Marshal", "MarshalIndent", "Encoder.Encode")...),
			rows(pkg+"/v1", codec.JSONDecode, entry{"Unmarshal", 1}, entry{"Decoder.Decode", 0}),
		),
		Switches: silencers(pkg, "ExperimentalGlobalSupportFormatTag"),
	}
}
