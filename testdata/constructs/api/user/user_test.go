package user

import (
	"encoding/json"
	"os"

	"constructs/api"
	"constructs/kinds"
)

type Fixture struct {
	Name string
	Stop func()
}

type Box[T any] struct{ V T }

type Failing struct{ Wait chan int }

func (Failing) Topic() string { return "failing" }

type store struct{ latest any }

func (s *store) Set(v any) { s.latest = v }

func NewTestCodec() api.Codec { return api.NewCodec(os.Stdout) }

func Exported() any { return kinds.Job{} }

func encodeConfig(c *kinds.Config) { json.Marshal(c) } // reported

func apply(encode func(any) ([]byte, error), v any) { encode(v) }

func applyLater(v any) func() { return func() { json.Marshal(v) } }

func checkEncodings(data []byte) {
	json.Marshal(kinds.Job{}) // reported
	json.Marshal(Fixture{})
	json.Marshal(make(chan int))
	json.Marshal(Box[chan int]{})
	json.Marshal(kinds.Envelope{Body: func() {}})
	encodeConfig(&kinds.Config{Hooks: &kinds.Hooks{}})
	json.Unmarshal(data, kinds.Plain{})
}

func checkCallbacks() {
	apply(json.Marshal, kinds.Job{}) // reported
}

func checkClients(c *api.Client) {
	c.Queue(kinds.Job{})
}

func checkSending(c *api.Client) {
	c.Send(kinds.Job{})
}

func checkMarshaler() {
	api.Marshaler()(kinds.Job{}) // reported
}
