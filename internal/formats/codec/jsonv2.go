package codec

import (
	"go/types"
	"strings"
)

// JSONv2 is encoding/json/v2.
const JSONv2 ID = "jsonv2"

var jsonV2Codec = Codec{ID: JSONv2, Name: "encoding/json/v2", Tag: "json", Look: lookJSONv2, Option: jsonV2Option}

var stdJSONv2 = encoder{name: "encoding/json/v2", tag: "json"}

// The modes of encoding/json/v2: the value's position, then the options that change a verdict.
const (
	v2Key    Mode = addressable << (iota + 1) // the name of an object's member
	v2Quoted                                  // under the string option of a tag
	v2LegacyMethods
	v2LegacyErrors
	v2LegacyOmitEmpty
	v2LegacyStringify
	v2LegacyBytes
	v2ByteArrayAsArray
	v2DurationAsNano
	v2OmitZero
	v2Unsure // the options are out of view, so a loss may as well be a failure
	// JSONv2Formats is the mode of the early releases, in which a tag may choose a format.
	JSONv2Formats

	// JSONv2AnyOptions is the mode of a call whose encoder brings options of its own.
	// It keeps to the faults that none of them cures.
	JSONv2AnyOptions = v2Unsure | v2LegacyErrors | v2LegacyOmitEmpty | v2LegacyBytes | v2DurationAsNano

	v2Position = addressable | v2Key | v2Quoted
	v2Legacy   = v2LegacyMethods | v2LegacyErrors | v2LegacyOmitEmpty | v2LegacyStringify |
		v2LegacyBytes | v2ByteArrayAsArray | v2DurationAsNano
)

func jsonV2Option(mode Mode, name string, on bool) (Mode, bool) {
	if rest, ok := strings.CutPrefix(name, jsonExperiment); ok {
		name = "encoding/json" + strings.TrimPrefix(rest, "/v1")
	}
	pkg, option, _ := strings.Cut(name, ".")
	if pkg != "encoding/json" && pkg != "encoding/json/v2" && pkg != "encoding/json/jsontext" {
		return mode, false
	}
	var bits Mode
	switch option {
	case "WithMarshalers", "WithUnmarshalers", "JoinOptions", "Options", "Encoder.Options", "Decoder.Options", "ExperimentalSupportFormatTag":
		return mode, false
	case "DefaultOptionsV1":
		bits = v2Legacy
	case "DefaultOptionsV2":
		bits, on = v2Legacy, false
	case "CallMethodsWithLegacySemantics":
		bits = v2LegacyMethods
	case "ReportErrorsWithLegacySemantics":
		bits = v2LegacyErrors
	case "OmitEmptyWithLegacySemantics":
		bits = v2LegacyOmitEmpty
	case "StringifyWithLegacySemantics":
		bits = v2LegacyStringify
	case "FormatBytesWithLegacySemantics":
		bits = v2LegacyBytes
	case "FormatByteArrayAsArray":
		bits = v2ByteArrayAsArray
	case "FormatDurationAsNano":
		bits = v2DurationAsNano
	case "OmitZeroStructFields":
		bits = v2OmitZero
	}
	if on {
		return mode | bits, true
	}
	return mode &^ bits, true
}

func lookJSONv2(t types.Type, mode Mode, _ Env) Node {
	node := jsonV2{encoder: stdJSONv2}.look(t, mode)
	if mode.has(v2Unsure) && node.Fault.Verdict == Loses {
		node.Fault = Fault{}
	}
	return node
}

// jsonV2 is encoding/json/v2, and with the legacy options encoding/json from Go 1.27 on.
type jsonV2 struct {
	encoder
	// options holds those in force: the codec's own, and within look those of the mode too.
	options Mode
}

func (j jsonV2) look(t types.Type, mode Mode) Node {
	j.options |= mode &^ v2Position
	if pointer, ok := as[*types.Pointer](t); ok {
		return partNode(Pointee, pointer.Elem(), mode|addressable)
	}
	if is[*types.Interface](t) {
		return j.interfaceNode(t, mode)
	}
	called, uncalled := j.marshaler(t, mode)
	switch {
	case isTime(t) && j.refusesQuotes(mode):
		return j.badQuotes(t)
	case called.found():
		return j.handOver(t, called)
	case mode.has(v2Key):
		if !j.isKey(t) {
			return Node{Fault: j.rejectsKey(t)}
		}
		return Node{}
	}
	return j.withUncalled(j.byKind(t, mode), t, uncalled)
}

func (j jsonV2) interfaceNode(t types.Type, mode Mode) Node {
	if j.refusesQuotes(mode) {
		return j.badQuotes(t)
	}
	node := j.open(t, mode&^(addressable|v2Quoted))
	// The empty contexts have no field at all, and pass.
	if node.Fault.Verdict != Fine && !j.options.has(v2LegacyErrors) && QualifiedName(t) != "context.Context" {
		node.Fault.Verdict, node.Fault.Why = Fails, j.name+" rejects content with no exported field"
	}
	return node
}

func (j jsonV2) marshaler(t types.Type, mode Mode) (called, uncalled binding) {
	if !j.options.has(v2LegacyMethods) {
		return firstMethod(t, true, marshalJSONTo, marshalJSON, appendText, marshalText)
	}
	if mode.has(v2Key) {
		return firstMethod(t, mode.has(addressable), appendText, marshalText)
	}
	return firstMethod(t, mode.has(addressable), marshalJSONTo, marshalJSON, appendText, marshalText)
}

func (j jsonV2) byKind(t types.Type, mode Mode) Node {
	switch {
	case isUnrepresentable(t):
		return j.rejects(t)
	case j.lacksDurationFormat(t):
		return Node{Fault: j.fails("has no default form for a duration")}
	case j.refusesQuotes(mode) && !j.takesQuotes(t):
		return j.badQuotes(t)
	}
	options := mode &^ v2Position
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return j.structNode(t, mode&^v2Quoted)
	case *types.Slice:
		return partNode(Element, under.Elem(), options|addressable)
	case *types.Array:
		return arrayNode(under, mode&^v2Quoted)
	case *types.Map:
		return j.mapNode(under, options)
	}
	return Node{}
}

func (j jsonV2) mapNode(m *types.Map, options Mode) Node {
	node := partNode(Element, m.Elem(), options)
	key, keyMode := derefAll(m.Key()), options|v2Key
	if is[*types.Pointer](m.Key()) {
		keyMode |= addressable
	}
	if is[*types.Interface](key) || isTypeParam(key) {
		node.Edges = append(node.Edges, Edge{Step: Key, Type: m.Key(), Mode: options | v2Key, IfSet: true})
	} else if called, _ := j.marshaler(key, keyMode); !called.found() && !j.isKey(key) {
		node.Fault = j.rejectsKey(key).when(IfSet)
	}
	return node
}

// isKey reports whether t, without a marshaler, comes out as a string where a name is due.
func (j jsonV2) isKey(t types.Type) bool {
	if array, ok := as[*types.Array](t); ok {
		return j.isBytes(array.Elem()) && !j.options.has(v2ByteArrayAsArray)
	}
	if slice, ok := as[*types.Slice](t); ok {
		return j.isBytes(slice.Elem())
	}
	return isBasic(t, types.IsString|types.IsInteger|types.IsFloat) && !j.lacksDurationFormat(t)
}

func (j jsonV2) isBytes(elem types.Type) bool {
	return mayBeByte(elem) && (QualifiedName(elem) == "" || j.options.has(v2LegacyBytes))
}

func (j jsonV2) lacksDurationFormat(t types.Type) bool {
	return !j.options.has(v2DurationAsNano) && QualifiedName(t) == "time.Duration"
}

func (j jsonV2) refusesQuotes(mode Mode) bool {
	return mode.has(v2Quoted) && !j.options.has(v2LegacyErrors)
}

func (j jsonV2) takesQuotes(t types.Type) bool {
	return isBasic(t, types.IsNumeric) || j.options.has(v2LegacyStringify) && is[*types.Basic](t)
}

func (j jsonV2) badQuotes(t types.Type) Node {
	return Node{Fault: j.fails("does not take the string option on " + kindName(t))}
}
