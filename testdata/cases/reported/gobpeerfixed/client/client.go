// Package client is linked into other programs than the server.
package client

import (
	"encoding/gob"
	"io"
	"net/rpc"

	"cases/reported/gobpeerfixed/art"
	"cases/reported/gobpeerfixed/proto"
)

func init() { gob.Register(&art.Pixmap{}) }

type Client struct {
	RPC *rpc.Client
	art.Picture
}

func New(conn io.ReadWriteCloser) *Client {
	return &Client{rpc.NewClient(conn), &art.Pixmap{Bits: []byte("ada")}}
}

func (c *Client) Flush() error {
	return c.RPC.Call("Screen.Show", proto.Frame{Picture: c.Picture}, &proto.Done{})
}
