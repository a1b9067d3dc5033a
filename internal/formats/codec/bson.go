package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// The BSON encoders of the two major versions of mongo-driver.
const (
	BSON   ID = "bson"
	BSONv1 ID = "bson-v1"
)

var (
	bsonCodec   = Codec{ID: BSON, Name: "bson", Tag: "bson", Look: lookBSON}
	bsonV1Codec = Codec{ID: BSONv1, Name: "bson", Tag: "bson", Look: lookBSONv1}
)

var (
	mongoBSON   = encoder{name: "bson", tag: "bson"}
	marshalBSON = method{"MarshalBSON", "", "[]byte,error"}
)

// The modes of BSON.
const (
	// BSONValue says that any value will do. Without it, the encoder wants a document.
	BSONValue Mode = addressable << (iota + 1)
	bsonInner      // below the root
	bsonKey
)

func lookBSON(t types.Type, mode Mode, _ Env) Node {
	return bsonNode(t, mode, method{"MarshalBSONValue", "", "byte,[]byte,error"}, marshalBSON)
}

func lookBSONv1(t types.Type, mode Mode, _ Env) Node {
	marshalValue := method{"MarshalBSONValue", "", "go.mongodb.org/mongo-driver/bson/bsontype.Type,[]byte,error"}
	return bsonNode(t, mode, marshalValue, marshalBSON, method{"ProxyBSON", "", "any,error"})
}

func bsonNode(t types.Type, mode Mode, marshalers ...method) Node {
	if mode.has(bsonKey) {
		return mongoBSON.keyNode(t, mode, bsonNamesItself)
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		node := partNode(Pointee, under.Elem(), mode|addressable)
		if !hasMethod(t, marshalBSON) {
			node.Edges[0].Mode |= bsonInner
		}
		node.Fault = bsonPointerFault(t, mode, marshalers)
		return node
	case *types.Interface:
		node := mongoBSON.open(t, mode&^addressable)
		takesNil := mode.has(bsonInner) && mode.has(BSONValue)
		if !takesNil && !IsLive(t) {
			node.Fault = mongoBSON.fails("cannot encode nil").when(IfNil)
		}
		return node
	}
	if isBSONBuiltin(t) {
		if !mode.has(BSONValue) && (isTime(t) || QualifiedName(t) == "net/url.URL") {
			return bsonNoDocument("a single value")
		}
		return Node{}
	}
	if !mode.has(bsonInner) {
		marshalers = append([]method{marshalBSON}, marshalers...) // the root is asked for a document first
	}
	called, uncalled := firstMethod(t, mode.has(addressable), marshalers...)
	if !called.found() {
		return mongoBSON.withUncalled(bsonByKind(t, mode), t, uncalled)
	}
	name := called.fn.Name()
	writesValue := name == "MarshalBSONValue" || name == marshalBSON.name && mode.has(bsonInner)
	if writesValue && !mode.has(BSONValue) {
		return bsonNoDocument("what " + name + " returns here")
	}
	return mongoBSON.handOver(t, called)
}

func bsonPointerFault(t types.Type, mode Mode, marshalers []method) Fault {
	switch elem := deref(t); {
	case is[*types.Interface](elem) && !spelledAs(elem, "any") && !hasMethod(elem, marshalers...):
		fault := mongoBSON.fails("cannot encode a pointer to an interface other than any")
		if mode.has(BSONValue) {
			fault.When = IfSet
		}
		return fault
	case !mode.has(bsonInner|addressable) && hasMethod(t, marshalBSON):
		return mongoBSON.nilReceiver(t, marshalBSON)
	case !mode.has(BSONValue):
		return mongoBSON.fails("cannot make a document of a nil pointer").when(IfNil)
	}
	return Fault{}
}

func bsonByKind(t types.Type, mode Mode) Node {
	const below = BSONValue | bsonInner
	if isUnportable(t) {
		return mongoBSON.rejects(t)
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return bsonStruct(t, mode|below)
	case *types.Map:
		return mongoBSON.keyedNode(under, below, bsonKey, bsonTakesKey)
	case *types.Slice:
		if mode.has(BSONValue) || mayBeBSONElement(under.Elem()) {
			return partNode(Element, under.Elem(), below|addressable)
		}
	case *types.Array:
		if mode.has(BSONValue) && isUnportable(under.Elem()) {
			return Node{Edges: []Edge{{Step: Element, Type: under.Elem(), Mode: mode | below}}} // even if there is none
		}
		if mode.has(BSONValue) || mayBeBSONElement(under.Elem()) {
			return arrayNode(under, mode|below)
		}
	}
	if !mode.has(BSONValue) {
		return bsonNoDocument(kindName(t))
	}
	return Node{}
}

func bsonNoDocument(what string) Node {
	return Node{Fault: mongoBSON.fails("cannot make a document of " + what)}
}

// isBSONBuiltin reports whether the default registry has an encoder for t itself.
// The driver's containers have none: they are ordinary maps, slices and structs.
func isBSONBuiltin(t types.Type) bool {
	name := QualifiedName(t)
	if !strings.HasPrefix(name, "go.mongodb.org/mongo-driver/") {
		return name == "time.Time" || name == "net/url.URL"
	}
	dot := strings.LastIndexByte(name, '.')
	switch name[strings.LastIndexByte(name, '/')+1 : dot] {
	case "bson", "primitive", "bsoncore":
		return !slices.Contains([]string{"A", "D", "E", "M"}, name[dot+1:])
	}
	return false
}

// mayBeBSONElement reports whether a list of t is written as a document.
func mayBeBSONElement(t types.Type) bool {
	name := QualifiedName(t)
	return isTypeParam(t) || name == "go.mongodb.org/mongo-driver/v2/bson.E" || name == "go.mongodb.org/mongo-driver/bson/primitive.E"
}

func bsonTakesKey(key types.Type) bool {
	return classicJSONKey(key) || bsonNamesItself(key)
}

// bsonNamesItself reports whether a key has a method for its name, without which an interface's content is no key.
func bsonNamesItself(key types.Type) bool {
	return marshalText.onValue(key) || method{"MarshalKey", "", "string,error"}.onValue(key)
}

func bsonStruct(t types.Type, mode Mode) Node {
	l := flatten(t, bsonField)
	mongoBSON.rejectCycles(t, &l)
	extra := mongoBSON.inlineMaps(&l)
	mongoBSON.rejectTwins(&l)
	winners, tied := dominant(l.written)
	for _, f := range tied {
		f.fault = mongoBSON.fails("rejects fields that share a name at one depth").of(NameClash)
		l.faulty = append(l.faulty, f)
	}
	node := mongoBSON.structNode(t, l, winners, mode)
	node.Edges = slices.Concat(node.Edges, extra, mongoBSON.unpromoted(t, l))
	return node
}

func bsonField(v *types.Var, tags reflect.StructTag) field {
	tag := tagOrBare(tags, "bson")
	switch {
	case tag == "-":
		return field{role: skipped}
	case !v.Exported():
		return field{role: private}
	}
	// The first word counts as an option too.
	name, _, _ := strings.Cut(tag, ",")
	t := v.Type()
	if !hasOption(tag, "inline") {
		omits := isZero.onValue(t) || canBeEmpty(t) && !isUnportable(t)
		return field{name: cmp.Or(name, strings.ToLower(v.Name())), omitZero: omits && hasOption(tag, "omitempty")}
	}
	m, isMap := as[*types.Map](t)
	switch {
	case isTypeParam(deref(t)):
		return field{role: skipped}
	case isMap && isPlainString(m.Key()):
		return field{}
	case is[*types.Struct](deref(t)):
		return field{role: inlined}
	}
	return field{name: v.Name(), fault: mongoBSON.fails("cannot inline " + kindName(t) + " of this type")}
}
