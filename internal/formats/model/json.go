package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// jsonDropIns lists the libraries that stand in for encoding/json.
func jsonDropIns() Library {
	const (
		jsoniter = "github.com/json-iterator/go"
		goccy    = "github.com/goccy/go-json"
		sonic    = "github.com/bytedance/sonic"
	)
	return Library{
		Modelled: []string{jsoniter, goccy, sonic},
		Rows: slices.Concat(
			rows(jsoniter, codec.Jsoniter, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"MarshalToString", 0},
				entry{"API.Marshal", 0}, entry{"API.MarshalIndent", 0}, entry{"API.MarshalToString", 0},
				entry{"Encoder.Encode", 0}, entry{"Stream.WriteVal", 0}),
			rows(goccy, codec.GoccyJSON, entry{"Marshal", 0}, entry{"MarshalNoEscape", 0}, entry{"MarshalIndent", 0}, entry{"Encoder.Encode", 0}),
			withOptions(rows(goccy, codec.GoccyJSON, entry{"MarshalWithOption", 0}, entry{"MarshalOf", 0}, entry{"MarshalIndentWithOption", 0},
				entry{"MarshalContext", 1}, entry{"Encoder.EncodeWithOption", 0}, entry{"Encoder.EncodeContext", 1})),
			rows(sonic, codec.Sonic, entry{"Marshal", 0}, entry{"MarshalIndent", 0}, entry{"MarshalString", 0},
				entry{"API.Marshal", 0}, entry{"API.MarshalIndent", 0}, entry{"API.MarshalToString", 0}, entry{"Encoder.Encode", 0}),
		),
		Switches: slices.Concat(
			silencers(jsoniter, "RegisterExtension", "API.RegisterExtension", "RegisterTypeEncoder", "RegisterTypeEncoderFunc",
				"RegisterFieldEncoder", "RegisterFieldEncoderFunc", "Config.TagKey", "Config.OnlyTaggedField"),
			silencing([]string{jsoniter}, jsoniter+"/extra", "SupportPrivateFields", "SetNamingStrategy"),
			silencers(goccy, "SetFieldQueryToContext"),
		),
	}
}
