package codec

import "go/types"

// The kinds of change from encoding/json to the defaults of encoding/json/v2. Under Env.Migrating,
// the Rule of each fault of JSON and JSONDecode is one of these, and its Remedy keeps today's behaviour.
const (
	ChangeDuration    = "duration"
	ChangeOpaque      = "nothing-exported"
	ChangeDeclaration = "declaration"
	ChangeOmitZero    = "omitempty-zero"
	ChangeOmitEmpty   = "omitempty-empty"
	ChangeNil         = "nil"
	ChangeBytes       = "bytes"
	ChangeMarshaler   = "marshaler"
	ChangeMember      = "member"
	ChangeAccepted    = "accepted"
	ChangeReadBytes   = "read-bytes"
	ChangeReadMember  = "read-member"
	ChangeCase        = "case"
)

// UseOmitZero is the remedy for a field on which omitzero does just what omitempty does under encoding/json.
const UseOmitZero = "replace omitempty by omitzero"

const (
	legacyErrors  = "pass jsonv1.ReportErrorsWithLegacySemantics(true)"
	legacyMethods = "pass jsonv1.CallMethodsWithLegacySemantics(true)"
	legacyArrays  = "pass jsonv1.FormatByteArrayAsArray(true)"
	// Alone, the first option would turn an array of such bytes into base64.
	legacyBytes = "pass jsonv1.FormatBytesWithLegacySemantics(true) with jsonv1.FormatByteArrayAsArray(true)"
	legacyOmit  = "pass jsonv1.OmitEmptyWithLegacySemantics(true)"
)

// The modes of a comparison, beside addressable. They lie above those that front codecs hand over.
const (
	comparedQuoted    Mode = 1 << (iota + 20) // under the string option
	comparedOmitsNil                          // a field that is left out while it is nil
	comparedOmitsZero                         // a field that is left out while it is zero
	comparedField                             // below a field of a decoder's target
)

// A comparison is a codec whose faults are the differences between what two others do with a type.
// Each difference is an edge of its own, so that the walk goes on below it.
type comparison struct {
	reads bool
	today Env
}

var defaultJSONv2 = jsonV2{encoder: stdJSONv2}

func change(kind, why, remedy string) Fault {
	return Fault{Verdict: Fails, Kind: OfRule, Rule: kind, Why: why, Remedy: remedy}
}

func differs(t types.Type, fault Fault) Edge { return Edge{Step: Same, Type: t, Fault: fault} }

func (c comparison) look(t types.Type, mode Mode) Node {
	switch {
	case is[*types.Interface](t):
		return c.interfaceNode(t, mode)
	case is[*types.Pointer](t):
		return c.pointerNode(t, mode)
	case c.reads && (mode == Root || mode == DecodeBoxed):
		return Node{} // neither decodes into what is no pointer
	case QualifiedName(t) == "encoding/json.Number": // it has methods only in a build that has v2
		return Node{}
	}
	before, after := c.nodes(t, mode)
	failsToday, willFail := before.Fault.Verdict == Fails, after.Fault.Verdict == Fails
	switch {
	case failsToday && willFail:
		return Node{}
	case failsToday:
		return Node{Edges: []Edge{differs(t, change(ChangeAccepted, "v2 takes it, where "+before.Fault.Why, "nothing, unless the error is wanted"))}}
	case willFail:
		return Node{Edges: append(c.below(t, mode), differs(t, rejection(t, mode, after.Fault)))}
	case after.Calls == nil:
		return Node{Edges: c.below(t, mode)}
	case before.Calls != nil && writeAlike(before.Calls, after.Calls):
		return Node{Calls: before.Calls}
	}
	return Node{Edges: []Edge{differs(t, c.nowCalled(t, mode, after.Calls))}}
}

// nodes returns what each of the two does with a type.
func (c comparison) nodes(t types.Type, mode Mode) (before, after Node) {
	position := mode & addressable
	if mode.has(comparedQuoted) {
		position |= v2Quoted
	}
	if !c.reads {
		return lookJSON(t, mode&addressable, c.today), defaultJSONv2.look(t, position)
	}
	const target = decodeTarget | decodePointee
	before, after = lookJSONDecode(t, target, c.today), lookJSONv2Decode(t, target, c.today)
	if st, ok := as[*types.Struct](t); ok && after.Calls == nil && !offersNothing(st) {
		after.Fault = Fault{} // it has nothing to fill, by its tags
	}
	if after.Fault.Verdict == Fails || after.Calls != nil && !isTime(t) {
		return before, after
	}
	if position.has(v2Quoted) && !defaultJSONv2.takesQuotes(t) {
		after.Fault = defaultJSONv2.badQuotes(t).Fault
	}
	return before, after
}

// writeAlike reports whether two methods are one, or the two forms of one that a type offers for speed.
func writeAlike(before, after *types.Func) bool {
	twins := map[string]string{marshalText.name: appendText.name, marshalJSON.name: marshalJSONTo.name, unmarshalJSON.name: unmarshalJSONFrom.name}
	return before == after || twins[before.Name()] == after.Name()
}

func (c comparison) nowCalled(t types.Type, mode Mode, fn *types.Func) Fault {
	if c.reads {
		return change(ChangeReadMember, "v2 calls its "+fn.Name()+", which is not called today", "remove the method, or make it read what is read today")
	}
	if onValue, _, _ := types.LookupFieldOrMethod(t, mode.has(addressable), nil, fn.Name()); onValue == nil {
		return change(ChangeMarshaler, "v2 calls its "+fn.Name()+", which is on the pointer and is not called today", legacyMethods)
	}
	return change(ChangeMarshaler, "v2 calls its "+fn.Name()+", which is not called today", "remove the method, or make it write what is written today")
}

// rejection is the change for a type that only v2 has a fault in.
func rejection(t types.Type, mode Mode, fault Fault) Fault {
	m, isMap := as[*types.Map](t)
	switch st, isStruct := as[*types.Struct](t); {
	case defaultJSONv2.lacksDurationFormat(t), isMap && defaultJSONv2.lacksDurationFormat(m.Key()):
		return change(ChangeDuration, "v2 has no default form for a duration", "pass jsonv1.FormatDurationAsNano(true)")
	case mode.has(comparedQuoted) && is[*types.Basic](t):
		return change(ChangeDeclaration, fault.Why, "pass jsonv1.StringifyWithLegacySemantics(true)")
	case mode.has(comparedQuoted):
		return change(ChangeDeclaration, fault.Why, "remove the option, which does nothing today")
	case isStruct && offersNothing(st):
		return change(ChangeOpaque, "v2 rejects a struct with no exported field, which is {} today", "give it a MarshalJSON that returns {}, or "+legacyErrors)
	}
	return change(ChangeDeclaration, fault.Why, legacyErrors)
}

func (c comparison) interfaceNode(t types.Type, mode Mode) Node {
	if c.reads && mode.has(comparedField) {
		return c.quotedInterface(t, mode) // the decoder makes the content
	}
	if c.reads {
		return contentNode(Root)
	}
	if mode.has(comparedQuoted) {
		return c.quotedInterface(t, mode)
	}
	node := contentNode(Root)
	if defaultJSONv2.interfaceNode(t, Root).Fault.Verdict == Fails {
		node.Fault = change(ChangeOpaque, "v2 rejects content with no exported field, such as most errors, which is {} today", legacyErrors).when(IfSet)
	}
	return node
}

func (comparison) quotedInterface(t types.Type, mode Mode) Node {
	if !mode.has(comparedQuoted) {
		return Node{}
	}
	return Node{Edges: []Edge{differs(t, rejection(t, mode, defaultJSONv2.badQuotes(t).Fault))}}
}

func (c comparison) pointerNode(t types.Type, mode Mode) Node {
	if isEndlessPointer(t) {
		return Node{}
	}
	below := Edge{Step: Pointee, Type: deref(t), Mode: mode&(comparedQuoted|comparedField) | addressable}
	if !mode.has(comparedQuoted) || !is[*types.Pointer](deref(t)) {
		return Node{Edges: []Edge{below}}
	}
	below.Mode &^= comparedQuoted // neither looks behind a second pointer
	return Node{Edges: []Edge{below, differs(t, rejection(t, mode, defaultJSONv2.badQuotes(deref(t)).Fault))}}
}

func (c comparison) otherMember(why, remedy string) Fault {
	if c.reads {
		return change(ChangeReadMember, why, remedy)
	}
	return change(ChangeMember, why, remedy)
}

// below returns the differences in the form of a container, and leads to its parts.
// The edges hold for an empty one too: a list of changes is about the types that the code writes, whatever one call gives them.
func (c comparison) below(t types.Type, mode Mode) (edges []Edge) {
	inner := mode & (addressable | comparedField)
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return c.fields(t, inner, mode.has(comparedOmitsZero))
	case *types.Array:
		if isKind(under.Elem(), types.Uint8) && defaultJSONv2.isBytes(under.Elem()) {
			if under.Len() == 0 && mode.has(comparedOmitsNil) && !c.reads {
				return nil
			}
			return []Edge{differs(t, c.otherBytes("a list of numbers today, and base64 under v2", legacyArrays))}
		}
		return arrayNode(under, inner).Edges
	case *types.Slice:
		elem := under.Elem()
		if isKind(elem, types.Uint8) && !defaultJSONv2.isBytes(elem) && !hasMethod(elem, marshalJSON, marshalText) {
			edges = append(edges, differs(t, c.otherBytes("base64 today, and a list of numbers under v2", legacyBytes)))
		}
		empty := "[]"
		if isKind(elem, types.Uint8) && defaultJSONv2.isBytes(elem) {
			empty = `""`
		}
		edges = append(edges, c.nilEdges(t, mode, empty, "FormatNilSliceAsNull")...)
		return append(edges, Edge{Step: Element, Type: elem, Mode: inner | addressable})
	case *types.Map:
		if fn := c.keyMethod(under.Key()); fn != nil {
			edges = append(edges, differs(t, c.keyChange(fn)))
		}
		if !c.reads {
			inner &^= addressable
		}
		edges = append(edges, c.nilEdges(t, mode, "{}", "FormatNilMapAsNull")...)
		return append(edges, Edge{Step: Element, Type: under.Elem(), Mode: inner})
	}
	return nil
}

func (c comparison) otherBytes(why, remedy string) Fault {
	kind := ChangeBytes
	if c.reads {
		kind = ChangeReadBytes
	}
	return change(kind, why, remedy)
}

func (c comparison) nilEdges(t types.Type, mode Mode, empty, option string) []Edge {
	if c.reads || mode.has(comparedOmitsNil) {
		return nil
	}
	return []Edge{differs(t, change(ChangeNil, "nil is null today, and "+empty+" under v2", "pass json."+option+"(true)").when(IfMayBeNil))}
}

// keyMethod returns the method that only v2 calls on a map's key, or nil.
func (c comparison) keyMethod(key types.Type) *types.Func {
	if c.reads {
		if called, _ := firstMethod(key, true, unmarshalJSONFrom, unmarshalJSON); !hasMethod(key, unmarshalText) {
			return called.fn
		}
		return nil
	}
	called, _ := defaultJSONv2.marshaler(key, v2Key)
	isText := called.found() && (called.fn.Name() == marshalText.name || called.fn.Name() == appendText.name)
	if isText && marshalText.onValue(key) && !isBasic(key, types.IsString) {
		return nil
	}
	return called.fn
}

func (c comparison) keyChange(fn *types.Func) Fault {
	why := "v2 calls the " + fn.Name() + " of its keys, which is not called today"
	if c.reads {
		return change(ChangeReadMember, why, legacyMethods)
	}
	return change(ChangeMarshaler, why, legacyMethods)
}
