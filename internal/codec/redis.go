package codec

import (
	"go/types"
	"reflect"
	"strings"
)

// The arguments of commands in two major versions of go-redis.
const (
	Redis   ID = "redis"
	RedisV8 ID = "redis-v8"
)

var (
	redisCodec   = Codec{ID: Redis, Name: "go-redis", Tag: "redis", Framework: true, Look: lookRedis}
	redisV8Codec = Codec{ID: RedisV8, Name: "go-redis", Framework: true, Look: lookRedisV8}
)

var goRedis = encoder{name: "go-redis", tag: "redis"}

// The modes of go-redis. It spreads a collection that is alone in a list of arguments, and rejects one
// among others. A codec sees one argument at a time, so it finds only what goes wrong either way.
const (
	// RedisSpread is the mode of an argument in such a list.
	RedisSpread Mode = addressable << (iota + 1)
	// RedisOptional goes with it if the command also takes an empty list.
	RedisOptional
)

func lookRedisV8(t types.Type, mode Mode, _ Env) Node {
	switch {
	case is[*types.Interface](t):
		return goRedis.closedInterface(t, mode)
	case isRedisScalar(t) && !isKind(t, types.Uintptr):
		return Node{}
	case mode.has(RedisSpread) && (mayBeSliceOf(t, "string", "any") || mayBeMapOf(t, "string", "any")):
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
		return Node{Fault: goRedis.fails("does not call its MarshalBinary, which is on the pointer").remedy(PassPointer)}
	}
	return Node{Fault: goRedis.fails("takes only plain scalars, []byte, times and types with MarshalBinary")}
}

func redisSpread(t types.Type, mode Mode) Node {
	if mayBeSliceOf(t, "string", "any") {
		return elementsNode(t, Root)
	}
	var node Node
	switch under := deref(t).Underlying().(type) {
	case *types.Map:
		if !isTypeParam(under.Key()) && !isBasic(under.Key(), types.IsString) {
			return redisRejected(t, mode)
		}
		node = mapNode(under, Root)
	case *types.Struct:
		// Without a tagged field the list is empty, and the server rejects the command.
		if node = redisFields(deref(t)); len(node.Edges) == 0 && !mode.has(RedisOptional) {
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
