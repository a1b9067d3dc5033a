package lib

import (
	"encoding/gob"
	"encoding/json"
	"io"
)

func pack(v any) ([]byte, error) { return json.Marshal(v) }

type Cache struct{ last []byte }

func (c *Cache) Put(key string, v any) (err error) {
	c.last, err = pack(v)
	return err
}

type Store[T any] struct{ w io.Writer }

func (s Store[T]) Save(items ...T) error { return gob.NewEncoder(s.w).Encode(items) }

func Schema[T any]() ([]byte, error) {
	var zero T
	return json.Marshal(zero)
}

func Sender(w io.Writer) func(any) error {
	encoder := json.NewEncoder(w)
	return func(v any) error { return encoder.Encode(v) }
}

var Marshal = json.Marshal

var Writers = map[string]func(any) ([]byte, error){
	"json": json.Marshal,
	"none": func(any) ([]byte, error) { return nil, nil },
}

type Codec interface{ Encode(v any) ([]byte, error) }

type plain struct{}

func (plain) Encode(v any) ([]byte, error) { return pack(v) }

type Discard struct{}

func (Discard) Encode(any) ([]byte, error) { return nil, nil }

func NewCodec() Codec { return plain{} }

func With(c Codec, v any) ([]byte, error) { return c.Encode(v) }

type Request struct {
	Context any
	Body    any
}

func Send(r *Request) ([]byte, error) { return pack(r.Body) }

func Pack(v any) ([]byte, error) { return Replaceable(v) }

var Replaceable = json.Marshal

type Renderer interface{ Render(w io.Writer) error }

type JSON struct{ Data any }

func (j JSON) Render(w io.Writer) error { return json.NewEncoder(w).Encode(j.Data) }

func Respond(w io.Writer, r Renderer) { r.Render(w) }

func Handle(handler func(id string) (any, error)) func(io.Writer) {
	return func(w io.Writer) {
		if body, err := handler("id"); err == nil {
			json.NewEncoder(w).Encode(body)
		}
	}
}

type Service struct{ codec Codec }

func NewService(c Codec) *Service { return &Service{c} }

func (s *Service) Publish(v any) { s.codec.Encode(v) }
