package sink

import (
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
)

func netRPC() Library {
	const rpc, jsonrpc = "net/rpc", "net/rpc/jsonrpc"
	calls := []string{"Client.Call", "Client.Go"}
	services := slices.Concat(at(0, "Register", "Server.Register"), at(1, "RegisterName", "Server.RegisterName"))
	return Library{
		Modelled: []string{rpc, jsonrpc},
		Rows: slices.Concat(
			rows(rpc, codec.Gob, at(1, calls...)...),
			rows(rpc, codec.GobDecode, at(2, calls...)...),
			rows(rpc, codec.RPCService, services...),
		),
		Switches: slices.Concat(
			silencers(rpc, "NewClientWithCodec", "ServeCodec", "ServeRequest", "Server.ServeCodec", "Server.ServeRequest"),
			silencing([]string{rpc}, jsonrpc, "Dial", "NewClient", "NewClientCodec", "NewServerCodec", "ServeConn"),
		),
	}
}
