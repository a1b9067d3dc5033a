package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"strings"
)

// The encoder and the decoder of DynamoDB's package attributevalue, in version 2 of the AWS SDK.
const (
	DynamoDB       ID = "dynamodb"
	DynamoDBDecode ID = "dynamodb-decode"
)

var (
	dynamoDBCodec       = Codec{ID: DynamoDB, Name: dynamoDB.name, Tag: dynamoDB.tag, Framework: true, Look: lookDynamoDB}
	dynamoDBDecodeCodec = Codec{ID: DynamoDBDecode, Name: dynamoDB.name, Tag: dynamoDB.tag, Decodes: true, RoundTrips: true, Framework: true, Look: lookDynamoDBDecode}
)

var dynamoDB = encoder{name: "attributevalue", tag: "dynamodbav"}

const attributeValue = "github.com/aws/aws-sdk-go-v2/service/dynamodb/types.AttributeValue"

var (
	marshalAttribute   = method{"MarshalDynamoDBAttributeValue", "", attributeValue + ",error"}
	unmarshalAttribute = method{"UnmarshalDynamoDBAttributeValue", attributeValue, "error"}
)

// lookDynamoDB mirrors an encoder that calls no marshaler but its own, and leaves out what it has no form for.
func lookDynamoDB(t types.Type, mode Mode, _ Env) Node {
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return partNode(Pointee, under.Elem(), addressable)
	case *types.Interface:
		return dynamoDB.open(t, Root)
	}
	called, uncalled := firstMethod(t, mode.has(addressable), marshalAttribute)
	if called.found() {
		return dynamoDB.handOver(t, called)
	}
	return dynamoDB.withUncalled(dynamoDBByKind(t, mode), t, uncalled)
}

func dynamoDBByKind(t types.Type, mode Mode) Node {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		if isLikeTime(t) {
			return Node{}
		}
		return dynamoDB.dominantNode(t, flatten(t, dynamoDBField), mode)
	case *types.Slice:
		return elementsNode(t, addressable)
	case *types.Array:
		return elementsNode(t, mode)
	case *types.Map:
		node := elementsNode(t, Root)
		if key := under.Key(); !dynamoDBTakesKey(key) {
			node.Fault = dynamoDB.rejectsKey(key).when(IfSet)
		}
		return node
	}
	if isUnportable(t) {
		return Node{Fault: dynamoDB.loses("leaves out " + kindName(t)).unlessNil(t).orMachinery(t)}
	}
	return Node{}
}

// isLikeTime reports whether t is time.Time, or is defined from it.
func isLikeTime(t types.Type) bool {
	st, ok := as[*types.Struct](t)
	return ok && fieldsHome(st) == "time" && st.Field(0).Name() == "wall"
}

func dynamoDBTakesKey(key types.Type) bool {
	if isTypeParam(key) || marshalText.onValue(key) {
		return true
	}
	return is[*types.Basic](key) && !isUnportable(key)
}

func dynamoDBField(v *types.Var, tags reflect.StructTag) field {
	name, options, _ := strings.Cut(tags.Get(dynamoDB.tag), ",")
	switch {
	case name == "-":
		return field{role: skipped}
	case name == "" && embedsStruct(v):
		return field{role: inlined}
	case !v.Exported() && !v.Embedded():
		return field{role: private}
	}
	return field{name: cmp.Or(name, v.Name()), tagged: name != "", omitZero: hasOption(options, "omitempty") && canBeEmpty(v.Type())}
}

func lookDynamoDBDecode(t types.Type, mode Mode, _ Env) Node {
	if mode != Root && isLikeTime(t) {
		return Node{}
	}
	return decoder{
		encoder:     dynamoDB,
		unmarshaler: anyOf(unmarshalAttribute),
		fields:      dominantFields(dynamoDBField),
		ignores:     []method{unmarshalJSON, unmarshalText},
		refuses: func(t types.Type) Fault {
			if is[*types.Interface](t) {
				return dynamoDB.cannotMake(t)
			}
			return Fault{} // the encoder has left it out, so no input has it
		},
	}.look(t, mode)
}
