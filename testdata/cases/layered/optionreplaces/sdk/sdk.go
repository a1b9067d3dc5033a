package sdk

import "cases/layered/optionreplaces/rest"

type Client struct{ transport *rest.Transport }

func NewClient(t *rest.Transport) *Client { return &Client{transport: t} }

type RenameParams struct{ From, To string }

func (c *Client) Rename(p RenameParams) error { return c.transport.Post("/rename", p) }

type ExportParams struct {
	Table      string
	OnProgress func(percent int)
}

func (c *Client) Export(p ExportParams) error {
	defer p.OnProgress(100)
	return c.transport.Post("/exports", p, rest.WithBody(map[string]string{"table": p.Table}))
}
