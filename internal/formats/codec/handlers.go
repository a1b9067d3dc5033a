package codec

import "go/types"

// The front codecs of frameworks that call a handler and write its result as JSON.
const (
	// Huma is given a handler's output.
	Huma ID = "huma"
	// Lambda is given the handler itself.
	Lambda ID = "lambda"
)

var (
	humaCodec   = Codec{ID: Huma, Name: "huma", Framework: true, Look: lookHuma}
	lambdaCodec = Codec{ID: Lambda, Name: "aws-lambda-go", Framework: true, Look: lookLambda}
)

// lookHuma leads to the field Body. The others are the status and the headers.
func lookHuma(t types.Type, mode Mode, _ Env) Node {
	if is[*types.Pointer](t) {
		return partNode(Pointee, deref(t), mode)
	}
	st, ok := as[*types.Struct](t)
	if !ok {
		return Node{}
	}
	for v := range st.Fields() {
		// A func writes the response itself. The default configuration encodes a copy that has an address.
		if v.Name() == "Body" && !is[*types.Signature](v.Type()) {
			return Node{Edges: []Edge{{Step: Field, Fields: []*types.Var{v}, Type: v.Type(), Codec: JSON, Mode: addressable}}}
		}
	}
	return Node{}
}

// lookLambda leads to the event and the result of a handler. A result that is a reader is sent as what it reads.
func lookLambda(t types.Type, mode Mode, _ Env) Node {
	if is[*types.Interface](t) {
		return contentNode(mode)
	}
	sig, ok := as[*types.Signature](t)
	if !ok || answersTo(t, "Invoke") {
		return Node{}
	}
	var node Node
	if n := sig.Params().Len(); n == 2 || n == 1 && !is[*types.Interface](sig.Params().At(0).Type()) {
		event := sig.Params().At(n - 1).Type()
		node.Edges = append(node.Edges, Edge{Step: Elsewhere, Label: "the event", Type: event, Codec: JSONDecode, Mode: decodeTarget | decodePointee})
	}
	if results := sig.Results(); results.Len() == 2 && !answersTo(results.At(0).Type(), "Read") {
		node.Edges = append(node.Edges, Edge{Step: Elsewhere, Label: "the result", Type: results.At(0).Type(), Codec: JSON})
	}
	return node
}
