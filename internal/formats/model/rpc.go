package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// netRPC judges a call or service only where one wire format is set up in view, since a client does not show its own.
func netRPC() Library {
	const rpc, jsonrpc = "net/rpc", "net/rpc/jsonrpc"
	wire := func(format string, encoder, decoder, service codec.ID) []Row {
		return needing(format, slices.Concat(
			rows(rpc, encoder, at(1, "Client.Call", "Client.Go")...),
			rows(rpc, decoder, at(2, "Client.Call", "Client.Go")...),
			rows(rpc, service, slices.Concat(at(0, "Register", "Server.Register"), at(1, "RegisterName", "Server.RegisterName"))...)))
	}
	// Each format is named after the package that sets it up.
	selectors := func(pkg, other string, names ...string) []Switch {
		list := silencing([]string{other}, pkg, names...)
		for i := range list {
			list[i].Selects = pkg
		}
		return list
	}
	return Library{
		Modelled: []string{rpc, jsonrpc},
		Rows: slices.Concat(
			wire(rpc, codec.Gob, codec.GobDecode, codec.RPCService),
			wire(jsonrpc, codec.JSON, codec.JSONDecode, codec.JSONRPCService),
		),
		Switches: slices.Concat(
			selectors(rpc, jsonrpc, "Dial", "DialHTTP", "DialHTTPPath", "NewClient", "Accept", "HandleHTTP", "ServeConn",
				"Server.Accept", "Server.HandleHTTP", "Server.ServeConn", "Server.ServeHTTP"),
			selectors(jsonrpc, rpc, "Dial", "NewClient", "NewClientCodec", "NewServerCodec", "ServeConn"),
			silencers(rpc, "NewClientWithCodec", "ServeCodec", "ServeRequest", "Server.ServeCodec", "Server.ServeRequest"),
		),
	}
}

// goPlugin publishes what each plugin's Server returns through net/rpc, and hands the host a client that speaks gob.
// A plugin for gRPC names no MuxBroker.
func goPlugin() Library {
	const pkg = "github.com/hashicorp/go-plugin"
	service := []value.Step{value.Pointee, value.AnyElem, {Kind: value.Returned, Text: "Server"}}
	return Library{
		Rows:     []Row{{Package: pkg, Name: "ServeConfig.Plugins", Part: Within, Steps: service, Codec: codec.RPCService}},
		Switches: []Switch{{Package: pkg, Name: "MuxBroker", Selects: "net/rpc"}},
	}
}

// gorillaRPC judges a service where one of the library's codecs for JSON is in view.
func gorillaRPC() Library {
	const pkg = "github.com/gorilla/rpc/v2"
	const overJSON = pkg + "/json"
	return Library{
		Rows: needing(overJSON, inMode(codec.RPCAfterRequest, rows(pkg, codec.JSONRPCService, entry{"Server.RegisterService", 0}))),
		Switches: []Switch{
			{Package: pkg + "/json", Name: "NewCodec", Selects: overJSON},
			{Package: pkg + "/json2", Name: "NewCodec", Selects: overJSON},
		},
	}
}
