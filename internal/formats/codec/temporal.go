package codec

import (
	"go/types"
	"strings"
)

// Temporal is the default data converter of Temporal's SDK.
const Temporal ID = "temporal"

var temporalCodec = Codec{ID: Temporal, Name: "Temporal", Tag: "json", Framework: true, Look: lookTemporal}

// The modes of Temporal. They lie above those of encoding/json, which they carry along.
const (
	// TemporalHandler is the mode of a func, or a struct with methods, whose arguments and results are payloads.
	TemporalHandler Mode = 1 << (iota + 27)
	// TemporalResult is the mode of a func of which only the result is one.
	TemporalResult
	// TemporalNote is the mode of a payload that may never be decoded, such as a memo.
	TemporalNote
	temporalDeclared // a payload of the type that the other side decodes into
	temporalJSON     // within a payload that is JSON
)

func lookTemporal(t types.Type, mode Mode, env Env) Node {
	switch {
	case mode.has(temporalJSON):
		return jsonRoundTrip(t, mode&^temporalJSON, env)
	case mode.has(TemporalHandler | TemporalResult):
		return temporalHandlers(t, mode)
	case hasOwnConverter(t):
		return Node{}
	case mode == TemporalNote:
		return beforeJSON(t, mode)
	case is[*types.Interface](t) && mode == Root:
		return stdJSON.open(t, mode)
	}
	return handTo(Temporal, t, temporalJSON)
}

// hasOwnConverter reports whether a payload is not JSON. A proto message may be passed by value.
func hasOwnConverter(t types.Type) bool {
	switch QualifiedName(deref(t)) {
	case "go.temporal.io/sdk/converter.RawValue", "go.temporal.io/sdk/converter.EncodedValues":
		return true
	}
	methods := []string{"ProtoReflect", "ProtoMessage", "TransferTypeConverter"}
	return answersTo(t, methods...) || answersTo(types.NewPointer(t), methods...)
}

// jsonRoundTrip is encoding/json for a value that is decoded into its own type again.
func jsonRoundTrip(t types.Type, mode Mode, env Env) Node {
	iface, isInterface := as[*types.Interface](t)
	switch {
	case isInterface && iface.NumMethods() > 0:
		fault := encoder{name: "Temporal"}.fails("cannot decode JSON into an interface with methods").when(IfSet).orMachinery(t)
		if isError(t) {
			fault.Kind = ErrorText
		}
		return Node{Fault: fault}
	case isInterface:
		node := lookJSON(t, mode, env)
		for i := range node.Edges {
			node.Edges[i].Codec = JSON
		}
		return node
	case !is[*types.Pointer](t) && (IsResource(t) || hasMethod(t, unmarshalJSON, unmarshalJSONFrom, unmarshalText)):
		return handTo(JSON, t, mode)
	}
	node := lookJSON(t, mode, env)
	for i, e := range node.Edges {
		if e.Step == Key {
			node.Edges[i].Codec = JSON
		} else {
			node.Edges[i].Mode |= temporalJSON
		}
	}
	return node
}

func temporalHandlers(t types.Type, mode Mode) Node {
	if is[*types.Interface](t) {
		return contentNode(mode)
	}
	if sig, ok := as[*types.Signature](t); ok {
		return Node{Edges: payloadEdges(sig, "the func", mode)}
	}
	var node Node
	named, ok := deref(t).(*types.Named)
	if !ok {
		return node
	}
	// Every exported method is registered, but one without a context, or of another package, is hardly meant to be called.
	for _, fn := range exportedMethods(t) {
		if takesContext(fn.Signature()) && fn.Pkg() != nil && fn.Pkg() == named.Obj().Pkg() {
			node.Edges = append(node.Edges, payloadEdges(fn.Signature(), fn.Name(), mode)...)
		}
	}
	return node
}

func takesContext(sig *types.Signature) bool {
	if sig.Params().Len() == 0 {
		return false
	}
	// Releases of the SDK declare workflow.Context in different internal packages.
	name := QualifiedName(sig.Params().At(0).Type())
	return name == "context.Context" || strings.HasPrefix(name, "go.temporal.io/sdk/") && strings.HasSuffix(name, ".Context")
}

// payloadEdges leads to the arguments and the result of a handler.
func payloadEdges(sig *types.Signature, name string, mode Mode) []Edge {
	results := sig.Results()
	if n := results.Len(); n == 0 || n > 2 || !isError(results.At(n-1).Type()) {
		return nil
	}
	var edges []Edge
	for i := range sig.Params().Len() {
		if mode == TemporalHandler && (i > 0 || !takesContext(sig)) {
			edges = append(edges, Edge{Step: Elsewhere, Label: "an argument of " + name, Type: sig.Params().At(i).Type(), Mode: temporalDeclared})
		}
	}
	if results.Len() == 2 {
		edges = append(edges, Edge{Step: Elsewhere, Label: "the result of " + name, Type: results.At(0).Type(), Mode: temporalDeclared})
	}
	return edges
}
