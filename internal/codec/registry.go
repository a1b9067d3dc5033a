package codec

import (
	"fmt"
	"slices"
	"strings"
)

// All returns every codec, the common ones first.
func All() []*Codec {
	return []*Codec{
		&jsonCodec, &gobCodec, &xmlCodec, &yamlCodec,
		&binaryCodec, &asn1Codec, &jsonV2Codec,
		&jsoniterCodec, &goccyJSONCodec, &sonicCodec,
		&gopkgYAMLCodec, &yamlV2Codec, &yamlV4Codec, &goccyYAMLCodec,
		&tomlCodec, &pelletierCodec,
		&bsonCodec, &bsonV1Codec, &msgpackCodec, &cborCodec,
		&jsonDecodeCodec, &jsonV2DecodeCodec, &xmlDecodeCodec, &gobDecodeCodec, &yamlDecodeCodec,
		&structpbCodec, &unstructuredCodec, &redisCodec, &redisV8Codec,
		&restyCodec, &bindCodec, &rpcServiceCodec, &jsonRPCServiceCodec, &temporalCodec, &mongoCodec, &mongoV1Codec,
		&slogCodec, &zapCodec, &zerologCodec, &logrusCodec, &logrCodec,
	}
}

// Lookup returns the codec of that ID, or nil.
func Lookup(id ID) *Codec {
	all := All()
	if i := slices.IndexFunc(all, func(c *Codec) bool { return c.ID == id }); i >= 0 {
		return all[i]
	}
	return nil
}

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
