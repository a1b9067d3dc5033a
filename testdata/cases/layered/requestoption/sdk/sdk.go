package sdk

import (
	"context"
	"net/http"

	"cases/layered/requestoption/wire"
)

type Client struct {
	builder wire.Builder
	send    func(*http.Request) error
}

func NewClient(builder wire.Builder, send func(*http.Request) error) *Client {
	return &Client{builder: builder, send: send}
}

type settings struct {
	body    any
	version string
}

type option func(*settings)

func withBody(body any) option { return func(s *settings) { s.body = body } }

func withVersion(version string) option { return func(s *settings) { s.version = version } }

func (c *Client) newRequest(ctx context.Context, method, path string, opts ...option) (*http.Request, error) {
	s := &settings{version: "v1"}
	for _, opt := range opts {
		opt(s)
	}
	return c.builder.Build(ctx, method, "/"+s.version+path, s.body)
}

type ExportRequest struct {
	Table      string
	OnProgress func(percent int)
}

func (c *Client) CreateExport(ctx context.Context, export ExportRequest) error {
	req, err := c.newRequest(ctx, http.MethodPost, "/exports", withBody(export), withVersion("v2"))
	if err != nil {
		return err
	}
	return c.send(req)
}
