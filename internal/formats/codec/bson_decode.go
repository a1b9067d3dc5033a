package codec

import (
	"go/types"
	"reflect"
)

// BSONDecode is the decoder of both major versions of mongo-driver.
const BSONDecode ID = "bson-decode"

var bsonDecodeCodec = Codec{ID: BSONDecode, Name: "bson", Tag: "bson", Decodes: true, RoundTrips: true, Look: lookBSONDecode}

// The modes of an argument, beside Root, which may also be a map or a value that has UnmarshalBSON.
const (
	// BSONPointer is the mode of one that must be a pointer.
	BSONPointer Mode = DecodeBoxed << (iota + 1)
	// BSONList is the mode of one that must point to a slice.
	BSONList
)

var unmarshalBSON = method{"UnmarshalBSON", "[]byte", "error"}

func lookBSONDecode(t types.Type, mode Mode, _ Env) Node {
	needsPointer := mode.has(BSONPointer | BSONList)
	switch {
	case needsPointer && is[*types.Interface](t):
		return contentNode(mode)
	case mode == BSONList && is[*types.Pointer](t) && is[*types.Struct](deref(t)):
		return Node{Fault: mongoBSON.fails("needs a pointer to a slice to decode all documents into")}
	case needsPointer:
		mode = Root
	case mode == Root && !is[*types.Pointer](t) && unmarshalBSON.onValue(t):
		return Node{}
	case mode != Root && isBSONBuiltin(t):
		return Node{}
	}
	return decoder{
		encoder: mongoBSON,
		unmarshaler: anyOf(
			method{"UnmarshalBSONValue", "byte,[]byte", "error"},
			method{"UnmarshalBSONValue", "go.mongodb.org/mongo-driver/bson/bsontype.Type,[]byte", "error"},
			unmarshalBSON),
		fields:    dominantFields(bsonDecodeField),
		refuses:   bsonCannotMake,
		ignores:   []method{unmarshalJSON, unmarshalText},
		fillsMaps: !needsPointer,
	}.look(t, mode)
}

// bsonDecodeField also takes a JSON tag for a sign that a field holds data. The encoder writes it under its name in Go.
func bsonDecodeField(v *types.Var, tags reflect.StructTag) field {
	f := bsonField(v, tags)
	f.tagged = tagOrBare(tags, "bson") != "" || tags.Get("json") != "" && tags.Get("json") != "-"
	return f
}

func bsonCannotMake(t types.Type) Fault {
	if m, ok := as[*types.Map](t); ok {
		key := m.Key()
		if !isTypeParam(key) && !isBasic(key, types.IsString|types.IsInteger) && !hasMethod(key, unmarshalText, method{"UnmarshalKey", "string", "error"}) {
			return mongoBSON.rejectsKey(key)
		}
	}
	return mongoBSON.cannotMake(t)
}
