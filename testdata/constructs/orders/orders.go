// Package orders calls a collaborator before and after it is replaced, and through tables with and without a key.
package orders

import (
	"encoding/json"
	"os"

	"constructs/kinds"
)

type Sink interface{ Write(v any) }

type JSON struct{}

func (JSON) Write(v any) { json.Marshal(v) }

type Discard struct{}

func (Discard) Write(any) {}

type Hub struct {
	sinks  []Sink
	byName map[string]Sink
	rows   []row
}

type row struct {
	topic string
	write func(any)
}

func (h *Hub) Add(s Sink)              { h.sinks = append(h.sinks, s) }
func (h *Hub) Set(name string, s Sink) { h.byName[name] = s }

func (h *Hub) On(topic string, write func(any)) { h.rows = append(h.rows, row{topic, write}) }

func (h *Hub) Tell(v any) {
	for _, s := range h.sinks {
		s.Write(v)
	}
}

func (h *Hub) TellOne(name string, v any) { h.byName[name].Write(v) }

func (h *Hub) TellRows(v any) {
	for _, r := range h.rows {
		if r.topic == "jobs" {
			r.write(v)
		}
	}
}

type Early struct{ Done chan int }

func BeforeAndAfter() {
	h := new(Hub)
	h.Add(Discard{})
	h.Tell(Early{})
	h.Add(JSON{})
	h.Tell(kinds.Job{}) // reported
	h.Tell(kinds.Plain{})
}

func ByKey() {
	h := &Hub{byName: map[string]Sink{}}
	h.Set(os.Args[0], JSON{})
	h.TellOne("jobs", kinds.Job{}) // reported
}

func ByRow() {
	h := new(Hub)
	h.On("plain", JSON{}.Write)
	h.On("jobs", JSON{}.Write)
	h.TellRows(kinds.Job{}) // reported
}

type Failure struct{ Code int }

func (*Failure) Error() string { return "failure" }

func isFailure(err error) bool {
	_, is := err.(*Failure)
	return is
}

type reply struct{ Err error }

func Picked(err error, is func(error) bool, replies []reply) {
	if isFailure(err) {
		json.Marshal(reply{err})
	}
	if is(err) {
		json.Marshal(reply{err}) // reported
	}
}

func Tested(err error, out *[]byte) []byte {
	*out = nil
	if data, _ := json.Marshal(err); len(data) > 2 {
		return data
	}
	return nil
}

func TestedAndFailing() []byte {
	if data, _ := json.Marshal(kinds.Job{}); len(data) > 2 { // reported
		return data
	}
	return nil
}
