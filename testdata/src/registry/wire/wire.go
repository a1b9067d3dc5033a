package wire

import (
	"encoding/gob"
	"io"
)

type Message struct{ Body any }

type Ping struct{ N int }

type Pong struct{ N int }

type Unused struct{ N int }

type private struct{ N int }

type known struct{ N int }

func Register(values ...any) {
	for _, v := range values {
		gob.Register(v)
	}
}

func init() { Register(&known{}) }

func send(w io.Writer, body any) error { return gob.NewEncoder(w).Encode(Message{body}) }

func Send(w io.Writer) {
	send(w, private{}) // want `fails on private .*register the type`
	send(w, known{})
	send(w, []string{"built in"})
	send(w, Ping{})
	send(w, Pong{})
}

func NeverCalled(w io.Writer) { send(w, Unused{}) }

type listed struct{ N int }

func Types() []any { return []any{listed{}} }

func SendListed(w io.Writer) { send(w, listed{}) }
