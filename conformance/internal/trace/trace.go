// Package trace is the run-time support of generated types: it lets each marshaler
// leave a text in the output, in the form that its encoder expects.
package trace

import (
	"encoding/binary"
	"net"
	"strconv"
)

// Quoted returns the text as a JSON, YAML or TOML string.
func Quoted(text string) []byte { return []byte(strconv.Quote(text)) }

// CBOR returns a short text as a CBOR string.
func CBOR(text string) []byte { return append([]byte{0x60 | byte(len(text))}, text...) }

// Msgpack returns a short text as a MessagePack string.
func Msgpack(text string) []byte { return append([]byte{0xa0 | byte(len(text))}, text...) }

// BSON returns a document whose one key is the text, with a null value.
func BSON(text string) []byte {
	doc := binary.LittleEndian.AppendUint32(nil, uint32(len(text)+7))
	return append(append(append(doc, 0x0a), text...), 0, 0)
}

// Conn returns one end of a connection within the process.
func Conn() net.Conn {
	conn, _ := net.Pipe()
	return conn
}
