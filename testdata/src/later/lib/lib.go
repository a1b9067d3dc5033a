package lib

import (
	"encoding/json"
	"encoding/xml"
	"io"
)

type State struct {
	values  map[string]any
	scratch map[string]any
}

func New() *State { return &State{values: map[string]any{}, scratch: map[string]any{}} }

func (s *State) Set(key string, v any)   { s.values[key] = v }
func (s *State) Note(key string, v any)  { s.scratch[key] = v }
func (s *State) Flush(w io.Writer) error { return json.NewEncoder(w).Encode(s.values) }

type event struct {
	name string
	data any
}

type Queue struct{ events chan event }

func (q *Queue) Push(name string, data any) { q.events <- event{name, data} }

func (q *Queue) Run() {
	for e := range q.events {
		if _, ok := e.data.(error); !ok {
			json.Marshal(e.data)
		}
	}
}

type Response struct{ body any }

func Respond(body any) *Response { return &Response{body} }

func (r *Response) JSON() ([]byte, error) { return json.Marshal(r.body) }
func (r *Response) XML() ([]byte, error)  { return xml.Marshal(r.body) }

var pending []any

func Add(v any) { pending = append(pending, v) }

func Dump() ([]byte, error) { return json.Marshal(pending) }

func (s *State) Delete(key string) { delete(s.values, key) }
