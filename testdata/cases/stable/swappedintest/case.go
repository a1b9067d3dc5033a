// The encoder is called through a func variable. Only a test gives that variable another value.
//
// Verdict: fails
// Path: Message.Ack
package swappedintest

import (
	"bytes"
	"encoding/json"
	"io"

	"cases/out"
)

type Message struct {
	Text string
	Ack  chan int
}

var write = func(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }

func Send(w io.Writer, m *Message) error { return write(w, m) }

func Run() (bool, error) {
	var b bytes.Buffer
	err := Send(&b, &Message{Text: "ada"})
	return out.Has(b.Bytes(), "ada"), err
}
