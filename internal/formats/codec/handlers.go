package codec

import (
	"go/types"
	"slices"
)

// The front codecs of frameworks that call a handler and write its result as JSON.
const (
	// Huma is given a handler's output.
	Huma ID = "huma"
	// Lambda is given the handler itself.
	Lambda ID = "lambda"
	// JSONSchema is given a type from which the MCP SDK infers a schema.
	JSONSchema ID = "jsonschema"
)

var (
	humaCodec       = Codec{ID: Huma, Name: "huma", Framework: true, Look: lookHuma}
	lambdaCodec     = Codec{ID: Lambda, Name: "aws-lambda-go", Framework: true, Look: lookLambda}
	jsonSchemaCodec = Codec{ID: JSONSchema, Name: "jsonschema", Tag: "json", Framework: true, Look: lookJSONSchema}
)

// The modes of huma, beside Root.
const (
	// HumaCopied finds only what the default configuration adds, which copies the fields of a struct to give it a link to its schema.
	HumaCopied Mode = addressable << (iota + 1)
	humaBody
)

// SchemaKeys is the mode of a type that also meets encoding/json. It finds only the keys which that takes.
const SchemaKeys Mode = addressable << 1

// lookHuma leads to the field Body. The others are the status and the headers.
func lookHuma(t types.Type, mode Mode, _ Env) Node {
	if is[*types.Pointer](t) {
		return partNode(Pointee, deref(t), mode)
	}
	st, ok := as[*types.Struct](t)
	switch {
	case !ok:
		return Node{}
	case mode == humaBody:
		return humaCopy(t, st)
	case mode == HumaCopied:
		return fieldNode(t, "Body", Edge{Mode: humaBody})
	}
	for v := range st.Fields() {
		// A func writes the response itself. The default configuration encodes a copy that has an address.
		if v.Name() == "Body" && !is[*types.Signature](v.Type()) {
			return Node{Edges: []Edge{{Step: Field, Fields: []*types.Var{v}, Type: v.Type(), Codec: JSON, Mode: addressable}}}
		}
	}
	return Node{}
}

// humaCopy is the node of a body whose own MarshalJSON the copy lacks.
func humaCopy(t types.Type, st *types.Struct) Node {
	switch {
	case !hasMethod(t, marshalJSON):
		return Node{}
	case answersTo(types.NewPointer(t), "Schema", "TransformSchema", "UnmarshalText"): // its schema need be no object
		return Node{}
	case slices.ContainsFunc(slices.Collect(st.Fields()), (*types.Var).Embedded): // the copy may fail, or keep a method
		return Node{}
	}
	node := stdJSON.dominantNode(t, flatten(t, classicJSONField), addressable)
	node.Fault = encoder{name: "huma"}.loses("encodes a copy of its fields, and does not call its MarshalJSON")
	for i := range node.Edges {
		node.Edges[i].Codec = JSON
	}
	return node
}

// lookJSONSchema reads types alone, and asks for no marshaler.
func lookJSONSchema(t types.Type, mode Mode, _ Env) Node {
	schema := encoder{name: "jsonschema", tag: "json"}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return Node{Edges: []Edge{{Step: Pointee, Type: under.Elem(), Mode: mode}}}
	case *types.Slice:
		return targetsNode(under.Elem(), mode)
	case *types.Array:
		return targetsNode(under.Elem(), mode)
	case *types.Map:
		key := under.Key()
		isTaken := mayBeString(key) || marshalText.onValue(key)
		if !isTaken && (mode != SchemaKeys || classicJSONKey(key)) {
			return Node{Fault: schema.rejectsKey(key)}
		}
		return targetsNode(under.Elem(), mode)
	case *types.Struct:
		return recordNode(t, schema.promotedField, func(f field) Edge { return f.under(JSONSchema, mode) })
	}
	if isUnrepresentable(t) && mode != SchemaKeys {
		return Node{Fault: schema.fails("has no schema for " + kindName(t)).orMachinery(t)}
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
