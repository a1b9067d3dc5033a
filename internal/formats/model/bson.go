package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// The import paths of BSON in the two major versions of mongo-driver.
const (
	bsonV1 = "go.mongodb.org/mongo-driver/bson"
	bsonV2 = "go.mongodb.org/mongo-driver/v2/bson"
)

// bsonEncoders leaves out the functions that take a registry or a context.
func bsonEncoders() Library {
	documents := []entry{{"Marshal", 0}, {"MarshalExtJSON", 0}, {"MarshalExtJSONIndent", 0}}
	settings := []string{"Encoder.SetRegistry", "Encoder.UseJSONStructTags", "Encoder.StringifyMapKeysWithFmt", "Encoder.OmitZeroStruct",
		"Decoder.SetRegistry", "Decoder.UseJSONStructTags"}
	// An Encoder may stand anywhere in a document, so it takes any value.
	values := []entry{{"MarshalValue", 0}, {"Encoder.Encode", 0}}
	targets := []entry{{"Unmarshal", 1}, {"UnmarshalValue", 2}, {"UnmarshalExtJSON", 2}, {"Decoder.Decode", 0}}
	pointers := []entry{{"RawValue.Unmarshal", 0}}
	return Library{
		Modelled: []string{bsonV1, bsonV1 + "/bsoncodec", bsonV2},
		Rows: slices.Concat(
			rows(bsonV2, codec.BSON, documents...),
			inMode(codec.BSONValue, rows(bsonV2, codec.BSON, values...)),
			rows(bsonV1, codec.BSONv1, documents...),
			rows(bsonV1, codec.BSONv1, entry{"MarshalAppend", 1}, entry{"MarshalExtJSONAppend", 1}),
			inMode(codec.BSONValue, rows(bsonV1, codec.BSONv1, append(values, entry{"MarshalValueAppend", 1})...)),
			rows(bsonV2, codec.BSONDecode, targets...),
			rows(bsonV1, codec.BSONDecode, targets...),
			inMode(codec.BSONPointer, append(rows(bsonV2, codec.BSONDecode, pointers...), rows(bsonV1, codec.BSONDecode, pointers...)...)),
		),
		Switches: slices.Concat(
			silencers(bsonV2, settings...),
			silencers(bsonV2, "Encoder.OmitEmpty"),
			silencers(bsonV1, settings...),
			silencers(bsonV1, "DefaultRegistry", "NewEncoderWithContext", "Encoder.SetContext", "NewDecoderWithContext", "Decoder.SetContext"),
		),
	}
}
