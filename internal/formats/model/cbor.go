package model

import "github.com/serialvet/serialvet/internal/formats/codec"

func cborEncoder() Library {
	const cbor = "github.com/fxamacker/cbor/v2"
	return Library{
		Modelled: []string{cbor},
		Rows: rows(cbor, codec.CBOR, entry{"Marshal", 0}, entry{"MarshalToBuffer", 0}, entry{"Encoder.Encode", 0},
			entry{"EncMode.Marshal", 0}, entry{"UserBufferEncMode.MarshalToBuffer", 0}),
		Switches: silencers(cbor, "EncOptions.BinaryMarshaler", "EncOptions.TextMarshaler", "EncOptions.JSONMarshalerTranscoder"),
	}
}
