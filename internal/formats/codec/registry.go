package codec

import (
	"fmt"
	"strings"
	"sync"
)

// All returns every codec, the common ones first.
func All() []*Codec {
	return []*Codec{
		&jsonCodec, &gobCodec, &xmlCodec, &yamlCodec,
		&binaryCodec, &asn1Codec, &jsonV2Codec,
		&jsoniterCodec, &goccyJSONCodec, &sonicCodec, &segmentioCodec,
		&gopkgYAMLCodec, &yamlV2Codec, &yamlV4Codec, &goccyYAMLCodec,
		&tomlCodec, &pelletierCodec, &pelletierV1Codec, &naoinaCodec,
		&bsonCodec, &bsonV1Codec, &msgpackCodec, &msgpackV4Codec, &msgpackV40Codec, &cborCodec,
		&ugorjiCodec, &hashicorpMsgpackCodec, &hashicorpMsgpackV0Codec,
		&jsonDecodeCodec, &jsonV2DecodeCodec, &xmlDecodeCodec, &gobDecodeCodec, &yamlDecodeCodec, &bsonDecodeCodec,
		&dropInDecodeCodec, &tomlDecodeCodec, &cborDecodeCodec, &msgpackDecodeCodec, &mapstructureCodec, &koanfCodec,
		&structpbCodec, &unstructuredCodec, &redisCodec, &redisV8Codec, &redisV7Codec, &redisV6Codec,
		&restyCodec, &negotiatedCodec, &bindCodec, &humaCodec, &lambdaCodec, &jsonSchemaCodec, &jsonBodyCodec, &htmlTemplateCodec,
		&rpcServiceCodec, &jsonRPCServiceCodec, &temporalCodec, &mongoCodec, &mongoV1Codec,
		&sqlCodec, &sqlScanCodec, &pgxCodec, &pgxScanCodec, &sqlxCodec, &sqlxScanCodec, &gormCodec, &gormScanCodec, &bunCodec, &bunScanCodec,
		&dynamoDBCodec, &dynamoDBDecodeCodec,
		&slogCodec, &zapCodec, &zerologCodec, &logrusCodec, &logrCodec, &klogCodec, &hclogCodec, &kitLogCodec, &charmLogCodec, &apexFieldsCodec,
	}
}

// Common returns the encoders that stand for all where it is not yet known which one a value will meet.
func Common() []*Codec { return []*Codec{&jsonCodec, &gobCodec, &xmlCodec, &gopkgYAMLCodec} }

// Lookup returns the codec of that ID, or nil.
func Lookup(id ID) *Codec { return byID()[id] }

var byID = sync.OnceValue(func() map[ID]*Codec {
	codecs := map[ID]*Codec{}
	for _, c := range All() {
		codecs[c.ID] = c
	}
	return codecs
})

// Parse returns the codec that a user named, or an error that lists them all.
func Parse(name string) (*Codec, error) {
	if c := Lookup(ID(name)); c != nil {
		return c, nil
	}
	var ids []string
	for _, c := range All() {
		ids = append(ids, string(c.ID))
	}
	return nil, fmt.Errorf("unknown codec %q; the codecs are %s", name, strings.Join(ids, ", "))
}
