package codec

import "go/types"

// The front codecs of the collections in the two major versions of mongo-driver.
const (
	Mongo   ID = "mongo"
	MongoV1 ID = "mongo-v1"
)

var (
	mongoCodec   = Codec{ID: Mongo, Name: "bson", Framework: true, Look: lookMongo}
	mongoV1Codec = Codec{ID: MongoV1, Name: "bson", Framework: true, Look: lookMongoV1}
)

// The modes of a collection's arguments. Root is one document.
const (
	// MongoUpdate is a document, or a pipeline of them.
	MongoUpdate Mode = addressable << (iota + 1)
	// MongoDocuments is a slice of documents.
	MongoDocuments
)

func lookMongo(t types.Type, mode Mode, _ Env) Node { return mongoNode(t, mode, BSON) }

func lookMongoV1(t types.Type, mode Mode, _ Env) Node { return mongoNode(t, mode, BSONv1) }

func mongoNode(t types.Type, mode Mode, bson ID) Node {
	slice, isSlice := as[*types.Slice](t)
	switch {
	case is[*types.Interface](t):
		return contentNode(mode)
	case isSlice && mayBeByte(slice.Elem()): // a document that is encoded already
		return Node{}
	case mode == MongoDocuments && isSlice:
		return elementsNode(t, Root)
	case mode == MongoDocuments:
		return Node{}
	case mode == MongoUpdate && answersTo(t, "MarshalBSON", "MarshalBSONValue"):
		return Node{}
	case mode != MongoUpdate:
	case is[*types.Array](t), isSlice && !mayBeBSONElement(slice.Elem()): // a pipeline of stages
		return elementsNode(t, Root)
	}
	return handTo(bson, t, Root)
}
