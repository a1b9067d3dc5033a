package broker

import (
	"encoding/json"
	"io"

	"cases/layered/namedinterface/message"
)

type Producer struct{ w io.Writer }

func NewProducer(w io.Writer) *Producer { return &Producer{w: w} }

func (p *Producer) Send(e *message.Envelope) error { return json.NewEncoder(p.w).Encode(e) }
