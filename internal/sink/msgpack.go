package sink

import "github.com/serialvet/serialvet/internal/codec"

func msgpackEncoder() Library {
	const msgpack = "github.com/vmihailenco/msgpack/v5"
	return Library{
		Modelled: []string{msgpack},
		Rows: append(
			rows(msgpack, codec.Msgpack, entry{"Marshal", 0}, entry{"Encoder.Encode", 0},
				entry{"Encoder.EncodeMap", 0}, entry{"Encoder.EncodeMapSorted", 0}),
			Row{Package: msgpack, Name: "Encoder.EncodeMulti", Part: Elements, Codec: codec.Msgpack},
			Row{Package: msgpack, Name: "Encoder.EncodeValue", Part: Nothing, Codec: codec.Msgpack},
		),
		Switches: silencers(msgpack, "Register", "RegisterExt", "RegisterExtEncoder", "Encoder.SetCustomStructTag", "Encoder.SetOmitEmpty"),
	}
}
