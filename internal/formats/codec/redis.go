package codec

import (
	"go/types"
	"reflect"
	"strings"
)

// The arguments of commands in four major versions of go-redis.
const (
	Redis   ID = "redis"
	RedisV8 ID = "redis-v8"
	RedisV7 ID = "redis-v7"
	RedisV6 ID = "redis-v6"
)

var (
	redisCodec   = Codec{ID: Redis, Name: "go-redis", Tag: "redis", Framework: true, Look: lookRedis}
	redisV8Codec = Codec{ID: RedisV8, Name: "go-redis", Framework: true, Look: redisV8.look}
	redisV7Codec = Codec{ID: RedisV7, Name: "go-redis", Framework: true, Look: redisV7.look}
	redisV6Codec = Codec{ID: RedisV6, Name: "go-redis", Framework: true, Look: redisV6.look}
)

var goRedis = encoder{name: "go-redis", tag: "redis"}

// The modes of go-redis. It spreads a collection that is alone in a list of arguments, and rejects one
// among others.
const (
	// RedisSpread is the mode of the first argument in such a list, which may be alone.
	RedisSpread Mode = addressable << (iota + 1)
	// RedisOptional goes with it if the command also takes an empty list.
	RedisOptional
	// RedisFewMaps goes with it in version 9 before 9.24, which spreads no more kinds of map than version 8.
	RedisFewMaps
	// RedisOnlyLists goes with it for the commands of version 9 that spread only []string and []any.
	RedisOnlyLists
)

// An earlyRedis is a major version before 9.
type earlyRedis struct {
	// sliceElements and mapElements spell the elements of the collections that it spreads.
	sliceElements, mapElements []string
	takesDurations             bool
}

var (
	redisV6 = earlyRedis{sliceElements: []string{"string"}}
	redisV7 = earlyRedis{sliceElements: []string{"string"}, mapElements: []string{"any"}}
	redisV8 = earlyRedis{sliceElements: []string{"string", "any"}, mapElements: []string{"string", "any"}, takesDurations: true}
)

func (r earlyRedis) look(t types.Type, mode Mode, _ Env) Node {
	switch {
	case is[*types.Interface](t):
		return goRedis.closedInterface(t, mode)
	case !r.takesDurations && QualifiedName(t) == "time.Duration":
		return Node{Fault: goRedis.fails("takes no duration before version 8")}
	case isRedisScalar(t) && !isKind(t, types.Uintptr):
		return Node{}
	case mode.has(RedisSpread) && (mayBeSliceOf(t, r.sliceElements...) || mayBeMapOf(t, r.mapElements...)):
		return elementsNode(t, Root)
	}
	return redisMarshaled(t)
}

func lookRedis(t types.Type, mode Mode, _ Env) Node {
	pointer, isPointer := t.(*types.Pointer)
	switch {
	case is[*types.Interface](t):
		return goRedis.closedInterface(t, mode)
	case isRedisScalar(t), QualifiedName(t) == "net.IP":
		return Node{}
	case isPointer && (isPlainScalar(pointer.Elem()) || mayBe(pointer.Elem(), "time.Time", "time.Duration")):
		return Node{}
	case mode.has(RedisSpread) && !marshalBinary.onValue(t):
		return redisSpread(t, mode)
	}
	return redisMarshaled(t)
}

func isRedisScalar(t types.Type) bool {
	return isPlainScalar(t) || mayBeSliceOf(t, "byte") || mayBe(t, "time.Time", "time.Duration")
}

// redisMarshaled is the node of an argument that only its own method can write.
func redisMarshaled(t types.Type) Node {
	called, uncalled := firstMethod(t, false, marshalBinary)
	switch {
	case called.found():
		return Node{}
	case uncalled.found():
		return Node{Fault: goRedis.fails("does not call its MarshalBinary, which is on the pointer").of(NoAddress)}
	}
	return Node{Fault: goRedis.fails("takes only plain scalars, []byte, times and types with MarshalBinary")}
}

func redisSpread(t types.Type, mode Mode) Node {
	if mayBeSliceOf(t, "string", "any") {
		return elementsNode(t, Root)
	}
	if mode.has(RedisOnlyLists) {
		return redisMarshaled(t)
	}
	var node Node
	switch under := deref(t).Underlying().(type) {
	case *types.Map:
		if !mayBeString(under.Key()) || mode.has(RedisFewMaps) && !mayBeMapOf(t, "string", "any") {
			return redisRejected(t, mode)
		}
		node = mapNode(under, Root)
	case *types.Struct:
		// Without a tagged field the list is empty, and the server rejects the command.
		node = redisFields(deref(t))
		if len(node.Edges) == 0 && !mode.has(RedisOptional) {
			return redisMarshaled(t)
		}
	default:
		return redisRejected(t, mode)
	}
	if is[*types.Pointer](t) {
		return partNode(Pointee, deref(t), mode|RedisOptional)
	}
	return node
}

// redisRejected is the node of an argument that is not spread. A nil pointer that is alone is left out.
func redisRejected(t types.Type, mode Mode) Node {
	node := redisMarshaled(t)
	if mode.has(RedisOptional) && is[*types.Pointer](t) {
		node.Fault.When = IfSet
	}
	return node
}

// redisFields leads to the fields that a tag names. Embedded structs are not flattened.
func redisFields(t types.Type) Node {
	var node Node
	for _, f := range flatten(t, redisField).written {
		node.Edges = append(node.Edges, f.edge(Root))
	}
	return node
}

func redisField(v *types.Var, tags reflect.StructTag) field {
	tag := tags.Get("redis")
	name, options, _ := strings.Cut(tag, ",")
	if tag == "-" || name == "" || !v.Exported() {
		return field{role: skipped}
	}
	// Some releases leave out every zero struct, too.
	return field{name: name, omitZero: hasOption(options, "omitempty")}
}
