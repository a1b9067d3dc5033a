package bridge

import (
	"encoding/gob"
	"errors"
	"io"
	"net/rpc"

	"cases/onward/replyattachmentfixed/model"
	"cases/onward/replyattachmentfixed/preview"
)

func init() { gob.Register(&preview.Card{}) }

type API interface {
	Publish(*model.Note) (*model.Note, error)
}

type PublishArgs struct{ Note *model.Note }

type PublishReply struct{ Note *model.Note }

type server struct{ api API }

func (s *server) Publish(args *PublishArgs, reply *PublishReply) (err error) {
	able, ok := s.api.(interface {
		Publish(*model.Note) (*model.Note, error)
	})
	if !ok {
		return errors.New("not offered")
	}
	reply.Note, err = able.Publish(args.Note)
	return err
}

func Offer(conn io.ReadWriteCloser, api API) { serve(conn, &server{api}) }

func serve(conn io.ReadWriteCloser, receiver any) {
	s := rpc.NewServer()
	if s.RegisterName("Host", receiver) == nil {
		s.ServeConn(conn)
	}
}

type Client struct{ rpc *rpc.Client }

func Dial(conn io.ReadWriteCloser) *Client { return &Client{rpc.NewClient(conn)} }

func (c *Client) Publish(n *model.Note) (*model.Note, error) {
	var reply PublishReply
	err := c.rpc.Call("Host.Publish", &PublishArgs{n}, &reply)
	return reply.Note, err
}
