package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// yamlEncoders lists go-yaml under all its import paths, the libraries that go through JSON, and goccy's.
func yamlEncoders() Library {
	const (
		v4      = "go.yaml.in/yaml/v4"
		v4Inner = v4 + "/internal/libyaml"
		sigs    = "sigs.k8s.io/yaml"
		ghodss  = "github.com/ghodss/yaml"
		goccy   = "github.com/goccy/go-yaml"
	)
	lib := Library{
		Modelled: []string{v4Inner, sigs, ghodss, goccy},
		Rows: slices.Concat(
			rows("gopkg.in/yaml.v2", codec.YAMLDecode, entry{"UnmarshalStrict", 1}),
			rows("go.yaml.in/yaml/v2", codec.YAMLDecode, entry{"UnmarshalStrict", 1}),
			withOptions(rows(v4, codec.YAMLv4, entry{"Dump", 0})),
			rows(v4, codec.YAMLv4, entry{"Dumper.Dump", 0}),
			rows(v4, codec.YAMLDecode, entry{"Load", 1}, entry{"Loader.Load", 0}),
			rows(sigs, codec.JSON, entry{"Marshal", 0}),
			inMode(codec.DecodeBoxed, rows(sigs, codec.JSONDecode, entry{"Unmarshal", 1}, entry{"UnmarshalStrict", 1})),
			rows(ghodss, codec.JSON, entry{"Marshal", 0}),
			rows(ghodss, codec.JSONDecode, entry{"Unmarshal", 1}),
			rows(goccy, codec.GoccyYAML, entry{"Marshal", 0}, entry{"Encoder.Encode", 0}, entry{"Encoder.EncodeContext", 1},
				entry{"Encoder.EncodeToNode", 0}, entry{"Encoder.EncodeToNodeContext", 1}),
			withOptions(rows(goccy, codec.GoccyYAML, entry{"MarshalWithOptions", 0}, entry{"MarshalContext", 1}, entry{"ValueToNode", 0})),
		),
		Switches: silencers(goccy, "CustomMarshaler", "CustomMarshalerContext", "RegisterCustomMarshaler",
			"RegisterCustomMarshalerContext", "UseJSONMarshaler", "OmitEmpty", "OmitZero"),
	}
	for _, version := range []struct {
		pkg   string
		codec codec.ID
		node  string // the package that declares Node, if there is one
	}{
		{"gopkg.in/yaml.v2", codec.YAMLv2, ""},
		{"go.yaml.in/yaml/v2", codec.YAMLv2, ""},
		{"gopkg.in/yaml.v3", codec.GopkgYAML, "gopkg.in/yaml.v3"},
		{"go.yaml.in/yaml/v3", codec.YAML, "go.yaml.in/yaml/v3"},
		{v4, codec.YAMLv4, v4Inner},
	} {
		lib.Modelled = append(lib.Modelled, version.pkg)
		lib.Rows = append(lib.Rows, rows(version.pkg, version.codec, entry{"Marshal", 0}, entry{"Encoder.Encode", 0})...)
		lib.Rows = append(lib.Rows, rows(version.pkg, codec.YAMLDecode, entry{"Unmarshal", 1}, entry{"Decoder.Decode", 0})...)
		if version.node != "" {
			lib.Rows = append(lib.Rows,
				Row{Package: version.node, Name: "Node.Encode", Codec: version.codec},
				Row{Package: version.node, Name: "Node.Decode", Codec: codec.YAMLDecode})
		}
	}
	return lib
}
