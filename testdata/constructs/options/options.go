// Package options gives an encoder options, of which only some are known to leave its verdicts as they are.
package options

import (
	"encoding/json"

	goccy "github.com/goccy/go-yaml"
	"gopkg.in/yaml.v2"

	"constructs/kinds"
)

func Options(option goccy.EncodeOption, spaces int, flow bool) {
	goccy.MarshalWithOptions(kinds.Job{}, goccy.JSON(), goccy.Flow(true)) // reported
	goccy.MarshalWithOptions(kinds.Job{}, goccy.Indent(spaces))           // reported
	goccy.MarshalWithOptions(kinds.Job{}, goccy.Flow(flow))
	goccy.MarshalWithOptions(kinds.Job{}, goccy.WithSmartAnchor(), goccy.JSON())
	goccy.MarshalWithOptions(kinds.Job{}, option)
}

func decodeBody(data []byte, e *kinds.Envelope) { yaml.Unmarshal(data, e.Body) }

func Targets(data []byte, e kinds.Envelope) {
	yaml.Unmarshal(data, e) // reported
	var parsed any
	decodeBody(data, &kinds.Envelope{Body: &parsed})
	json.Marshal(parsed)
	yaml.Unmarshal(data, map[string]any{})
}

type Client struct{ send func(any) error }

type Option func(*Client)

func New(options ...Option) *Client {
	c := &Client{send: func(v any) error { _, err := json.Marshal(v); return err }}
	for _, option := range options {
		option(c)
	}
	return c
}

func (c *Client) Send(v any) error { return c.send(v) }
