package files

import (
	"context"

	"cases/layered/rpcmarker/rpc"
)

type ListParams struct {
	rpc.ParamsBase
	Dir string
}

type WatchParams struct {
	rpc.ParamsBase
	Dir    string
	Notify chan string
}

type Client struct{ conn *rpc.Conn }

func NewClient(conn *rpc.Conn) *Client { return &Client{conn: conn} }

func (c *Client) List(ctx context.Context, params *ListParams) error {
	_, err := c.conn.Call(ctx, "files/list", params)
	return err
}

func (c *Client) Watch(ctx context.Context, params *WatchParams) error {
	_, err := c.conn.Call(ctx, "files/watch", params)
	return err
}
