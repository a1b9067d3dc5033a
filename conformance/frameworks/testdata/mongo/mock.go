package mongo

import (
	"context"
	"io"
	"net"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/x/bsonx/bsoncore"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/wiremessage"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
)

// mock dials a server in memory, whose one answer serves as a greeting and as a cursor with one change.
type mock struct{}

func (mock) DialContext(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	go serve(far)
	return near, nil
}

func serve(conn net.Conn) {
	defer conn.Close()
	answer := trial.Must(bson.Marshal(bson.M{
		"ok": 1, "ismaster": true, "maxWireVersion": 25,
		"maxBsonObjectSize": 1 << 20, "maxMessageSizeBytes": 1 << 22, "maxWriteBatchSize": 100,
		"cursor": bson.M{"id": int64(0), "ns": "d.c", "firstBatch": bson.A{bson.M{"_id": bson.M{"_data": "a"}}}},
	}))
	for header := make([]byte, 16); ; {
		if _, err := io.ReadFull(conn, header); err != nil {
			return
		}
		length, request, _, kind, _, _ := wiremessage.ReadHeader(header)
		if _, err := io.CopyN(io.Discard, conn, int64(int(length)-len(header))); err != nil {
			return
		}
		fixed := []byte{0, 0, 0, 0, 0} // no flags, and one document
		if kind == wiremessage.OpQuery {
			kind, fixed = wiremessage.OpReply, []byte{16: 1, 19: 0}
		}
		start, reply := wiremessage.AppendHeaderStart(nil, 1, request, kind)
		reply = append(append(reply, fixed...), answer...)
		if _, err := conn.Write(bsoncore.UpdateLength(reply, start, int32(len(reply)))); err != nil {
			return
		}
	}
}
