package codec

import (
	"go/types"
	"reflect"
)

// The front codecs of web frameworks.
const (
	Resty ID = "resty"
	// JSONBody is the body of a request: JSON, unless it is a reader or writes itself.
	JSONBody ID = "json-body"
	// HTMLTemplate is the data of html/template, of which only what stands in a script meets JSON.
	HTMLTemplate ID = "html-template"
	// Negotiated is an encoder that the request picks, of JSON or XML.
	Negotiated ID = "negotiated"
	// Bind is a decoder that the request's content type picks.
	Bind ID = "bind"
)

var (
	restyCodec        = Codec{ID: Resty, Name: "resty", Framework: true, Look: lookResty}
	jsonBodyCodec     = Codec{ID: JSONBody, Name: "a request's body", Framework: true, Look: lookJSONBody}
	htmlTemplateCodec = Codec{ID: HTMLTemplate, Name: "html/template", Framework: true, Look: lookHTMLTemplate}
	negotiatedCodec   = Codec{ID: Negotiated, Name: "content negotiation", Framework: true, Look: lookNegotiated}
	bindCodec         = Codec{ID: Bind, Name: "request binding", Decodes: true, Framework: true, Look: lookBind}
)

// lookResty takes a body for JSON, which it is unless a header asks for XML.
func lookResty(t types.Type, mode Mode, _ Env) Node {
	switch body := derefAll(t); {
	case answersTo(t, "Read"):
		return Node{}
	case is[*types.Interface](t):
		return contentNode(mode)
	case is[*types.Map](body), is[*types.Slice](body), is[*types.Struct](body) && !mayBeForXML(body, new(lookahead)):
		return handTo(JSON, t, Root)
	}
	return Node{}
}

func lookJSONBody(t types.Type, mode Mode, _ Env) Node {
	if answersTo(t, "Read", "EncodeJSON") {
		return Node{}
	}
	return beforeJSON(t, mode)
}

// InScript is the mode of a value that a template writes into a script.
const InScript Mode = addressable << 1

// lookHTMLTemplate mirrors an escaper that follows pointers until it finds a marshaler.
func lookHTMLTemplate(t types.Type, mode Mode, _ Env) Node {
	switch {
	case mode != InScript && is[*types.Interface](t):
		return contentNode(mode)
	case mode != InScript:
		return Node{}
	case marshalJSON.onValue(t):
	case is[*types.Pointer](t):
		return partNode(Pointee, deref(t), mode)
	case answersTo(t, "String"):
		return Node{}
	}
	return beforeJSON(t, mode)
}

// lookNegotiated takes a response for JSON, unless its type shows that it may be meant for XML.
func lookNegotiated(t types.Type, mode Mode, _ Env) Node {
	if mayBeForXML(t, new(lookahead)) {
		return Node{}
	}
	return beforeJSON(t, mode)
}

// mayBeForXML reports whether a type, or one near the top of it, has an XML tag, name or marshaler.
// A type with none of these has the same faults in both formats.
func mayBeForXML(t types.Type, read *lookahead) bool {
	t = derefAll(t)
	if is[*types.Basic](t) || IsResource(t) || isTypeParam(t) {
		return false // there is nothing to look into
	}
	if read.spent() {
		return false
	}
	if hasMethod(t, marshalXML) {
		return true
	}
	switch under := t.Underlying().(type) {
	case *types.Slice:
		return mayBeForXML(under.Elem(), read)
	case *types.Array:
		return mayBeForXML(under.Elem(), read)
	case *types.Struct:
		for i := range under.NumFields() {
			if under.Field(i).Name() == xmlNameField || reflect.StructTag(under.Tag(i)).Get("xml") != "" {
				return true
			}
		}
		for v := range under.Fields() {
			if (v.Exported() || v.Embedded()) && mayBeForXML(v.Type(), read) {
				return true
			}
		}
	}
	return false
}

// lookBind knows only what holds for forms and every format alike.
func lookBind(t types.Type, mode Mode, _ Env) Node {
	switch {
	case is[*types.Interface](t):
		return contentNode(mode)
	case is[*types.Struct](t):
		return Node{Fault: encoder{name: "request binding"}.fails("needs a pointer to decode into").of(NoAddress)}
	}
	return Node{}
}
