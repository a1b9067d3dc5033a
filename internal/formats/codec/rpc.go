package codec

import "go/types"

// The codecs of a value whose methods are published through net/rpc.
const (
	RPCService     ID = "rpc-service"
	JSONRPCService ID = "jsonrpc-service"
)

// RPCAfterRequest is the mode of a service whose methods take the HTTP request first, as those of gorilla/rpc do.
const RPCAfterRequest = addressable << 1

var (
	rpcServiceCodec     = Codec{ID: RPCService, Name: "net/rpc", Framework: true, Look: lookRPCService}
	jsonRPCServiceCodec = Codec{ID: JSONRPCService, Name: "net/rpc/jsonrpc", Framework: true, Look: lookJSONRPCService}
)

// lookRPCService takes a method's argument for what its clients encode, since only Go speaks gob.
func lookRPCService(t types.Type, mode Mode, _ Env) Node {
	return serviceNode(t, mode, func(args, reply types.Type) (in, out Edge) {
		return Edge{Type: args, Codec: Gob}, Edge{Type: reply, Codec: Gob}
	})
}

// lookJSONRPCService only decodes the argument, since a client may be written in any language.
func lookJSONRPCService(t types.Type, mode Mode, _ Env) Node {
	return serviceNode(t, mode, func(args, reply types.Type) (in, out Edge) {
		return Edge{Type: deref(args), Codec: JSONDecode, Mode: decodeTarget | decodePointee},
			Edge{Type: deref(reply), Codec: JSON, Mode: addressable}
	})
}

// serviceNode leads to the argument and reply of each method that net/rpc publishes.
func serviceNode(t types.Type, mode Mode, edges func(args, reply types.Type) (in, out Edge)) Node {
	if is[*types.Interface](t) {
		return contentNode(mode)
	}
	var node Node
	for _, fn := range publishedMethods(t, mode) {
		params := fn.Signature().Params()
		in, out := edges(params.At(params.Len()-2).Type(), params.At(params.Len()-1).Type())
		in.Step, in.Label = Elsewhere, "the argument of "+fn.Name()
		out.Step, out.Label = Elsewhere, "the reply of "+fn.Name()
		node.Edges = append(node.Edges, in, out)
	}
	return node
}

// Replies returns the methods of a t whose last parameter a service's codec sends back, and the codec that encodes it. There are none for any other codec.
func (c *Codec) Replies(t types.Type, mode Mode) ([]*types.Func, ID) {
	switch c.ID {
	case RPCService:
		return publishedMethods(t, mode), Gob
	case JSONRPCService:
		return publishedMethods(t, mode), JSON
	}
	return nil, ""
}

func publishedMethods(t types.Type, mode Mode) (published []*types.Func) {
	first := 0
	if mode.has(RPCAfterRequest) {
		first = 1
	}
	for _, fn := range exportedMethods(t) {
		sig := fn.Signature()
		if sig.Params().Len() != first+2 || !listSpelledAs(sig.Results(), "error") {
			continue
		}
		if mode.has(RPCAfterRequest) && !spelledAs(sig.Params().At(0).Type(), "*net/http.Request") {
			continue
		}
		args, reply := sig.Params().At(first).Type(), sig.Params().At(first+1).Type()
		if !is[*types.Pointer](reply) || !isPublishable(args) || !isPublishable(reply) {
			continue
		}
		if IsMachinery(args) || IsLive(args) {
			continue // published, but not meant for clients
		}
		published = append(published, fn)
	}
	return published
}

// isPublishable reports whether t, behind its pointers, is exported or belongs to no package.
func isPublishable(t types.Type) bool {
	named, ok := derefAll(t).(*types.Named)
	return !ok || named.Obj().Exported() || named.Obj().Pkg() == nil
}
