package completions

import "cases/layered/optionalbody/transport"

type Streaming struct{ Tokens chan string }

type Request struct {
	Model string
	Streaming
}

type Client struct{ t *transport.Transport }

func New(t *transport.Transport) Client { return Client{t} }

func (c Client) Create(model string, tokens chan string) error {
	req := &Request{Model: model}
	req.Tokens = tokens
	return c.t.Post("/completions", req)
}
