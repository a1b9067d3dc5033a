package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

func msgpackEncoders() Library {
	const v4, v5 = "github.com/vmihailenco/msgpack/v4", "github.com/vmihailenco/msgpack/v5"
	const unversioned = "github.com/vmihailenco/msgpack"
	common := func(pkg string, id codec.ID) []Row {
		return append(rows(pkg, id, at(0, "Marshal", "Encoder.Encode")...),
			Row{Package: pkg, Name: "Encoder.EncodeMulti", Part: Elements, Codec: id},
			Row{Package: pkg, Name: "Encoder.EncodeValue", Part: Nothing, Codec: id})
	}
	return Library{
		Modelled: []string{unversioned, v4, v5},
		Rows: slices.Concat(
			common(unversioned, codec.MsgpackV40),
			common(v4, codec.MsgpackV4),
			common(v5, codec.Msgpack),
			rows(v5, codec.Msgpack, at(0, "Encoder.EncodeMap", "Encoder.EncodeMapSorted")...),
		),
		Switches: slices.Concat(
			silencers(unversioned, "Register", "RegisterExt", "Encoder.UseJSONTag"),
			silencers(v4, "Register", "RegisterExt", "Encoder.UseJSONTag"),
			silencers(v5, "Register", "RegisterExt", "RegisterExtEncoder", "Encoder.SetCustomStructTag", "Encoder.SetOmitEmpty"),
		),
	}
}

// ugorjiEncoders lists ugorji's codec and HashiCorp's forks of it. An encoder does not show its
// handle, so it is taken for a binary one unless the one for JSON is in view.
func ugorjiEncoders() Library {
	const (
		ugorji      = "github.com/ugorji/go/codec"
		hashicorpV1 = "github.com/hashicorp/go-msgpack/codec"
		hashicorpV2 = "github.com/hashicorp/go-msgpack/v2/codec"
		newIn11     = "Encoder.MustEncode"
	)
	lib := Library{
		Modelled: []string{ugorji, hashicorpV1, hashicorpV2},
		Rows: []Row{
			{Package: hashicorpV1, Name: "Encoder.Encode", Codec: codec.HashicorpMsgpackV0, Before: newIn11},
			{Package: hashicorpV1, Name: "Encoder.Encode", Codec: codec.HashicorpMsgpack, Mode: codec.UgorjiAnyHandle, Since: newIn11},
		},
		Switches: silencers(hashicorpV1, "MsgpackHandle.AddExt"),
	}
	for _, fork := range []struct {
		pkg   string
		codec codec.ID
	}{{ugorji, codec.Ugorji}, {hashicorpV2, codec.HashicorpMsgpack}} {
		pkg, forJSON := fork.pkg, fork.pkg+".JsonHandle"
		encodes := at(0, "Encoder.Encode", "Encoder.MustEncode")
		lib.Rows = slices.Concat(lib.Rows,
			rows(pkg, fork.codec, encodes...),
			needing(forJSON, inMode(codec.UgorjiAnyHandle, rows(pkg, fork.codec, encodes...))))
		lib.Switches = slices.Concat(lib.Switches,
			[]Switch{{Package: pkg, Name: "JsonHandle", Selects: forJSON, Silences: []string{pkg}}},
			silencing([]string{pkg, forJSON}, pkg, "NewTypeInfos", "BasicHandle.AddExt", "BasicHandle.SetExt",
				"MsgpackHandle.SetBytesExt", "JsonHandle.SetInterfaceExt"))
	}
	lib.Switches = append(lib.Switches, silencing([]string{ugorji, ugorji + ".JsonHandle"}, ugorji,
		"CborHandle.SetInterfaceExt", "BincHandle.SetBytesExt", "SimpleHandle.SetBytesExt")...)
	return lib
}
