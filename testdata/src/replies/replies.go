// Package replies has services whose methods put content into the reply that the server encodes.
package replies

import (
	"io"
	"net/rpc"
	"net/rpc/jsonrpc"
)

type Reply struct{ Body any }

type Live struct{ Stop func() }

type Good struct{}

func (Good) Get(id int, reply *Reply) error { reply.Body = id; return nil }

type Bad struct{}

func (Bad) Get(id int, reply *Reply) error { reply.Body = Live{}; return nil }

type Source interface{ Load() *Reply }

type live struct{}

func (live) Load() *Reply { return &Reply{Live{}} }

type Outer struct{ Inner *Reply }

type Relay struct{ source Source }

func (r *Relay) Get(id int, reply *Outer) error { reply.Inner = r.source.Load(); return nil }

func relay(source Source) { rpc.Register(&Relay{source}) }

func Serve(conn io.ReadWriteCloser) {
	rpc.Register(Good{})
	rpc.Register(Bad{}) // want `fails on Reply.Body.\(Live\).Stop`
	relay(live{})       // want `fails on Outer.Inner.Body.\(Live\).Stop`
	jsonrpc.ServeConn(conn)
}
