package sink

import (
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
)

// documents lists what takes only the types of a decoded JSON document.
// The setters of Kubernetes' unstructured objects are inferred from the copies that they make.
func documents() Library {
	const structpb = "google.golang.org/protobuf/types/known/structpb"
	return Library{
		Modelled: []string{structpb},
		Rows: slices.Concat(
			rows(structpb, codec.Structpb, at(0, "NewValue", "NewStruct", "NewList")...),
			rows("k8s.io/apimachinery/pkg/runtime", codec.Unstructured, at(0, "DeepCopyJSON", "DeepCopyJSONValue")...),
		),
	}
}

func redis() Library {
	const v8, v9 = "github.com/go-redis/redis/v8", "github.com/redis/go-redis/v9"
	return Library{
		Modelled: []string{v8, v9},
		Rows:     slices.Concat(redisCommands(v8, codec.RedisV8, "SetEX"), redisCommands(v9, codec.Redis, "SetEx", "SPublish")),
	}
}

// redisCommands lists the commands of one version, given those of its own that take a key and a value.
// The methods of Client are those of every client, pipeline and transaction, and those of Cmdable are in every interface.
func redisCommands(pkg string, id codec.ID, own ...string) []Row {
	commands := func(entries ...[]entry) []Row {
		return rows(pkg, id, methodsOf(slices.Concat(entries...), "Client", "Cmdable")...)
	}
	return slices.Concat(
		commands(
			at(2, "Set", "SetNX", "SetXX", "SetArgs", "GetSet", "Publish", "SIsMember"), at(2, own...),
			at(3, "HSetNX", "LSet", "LRem", "SMove", "LInsertBefore", "LInsertAfter"), at(4, "LInsert")),
		rows(pkg, id, entry{"Z.Member", 0}),
		eachElement(rows(pkg, id, at(1, "Client.Do", "UniversalClient.Do", "Pipeliner.Do")...)),
		inMode(codec.RedisSpread, rows(pkg, id, entry{"XAddArgs.Values", 0})),
		inMode(codec.RedisSpread, eachElement(commands(
			at(1, "MSet", "MSetNX"),
			at(2, "HSet", "HMSet", "LPush", "LPushX", "RPush", "RPushX", "SAdd", "SRem", "SMIsMember", "ZRem")))),
		inMode(codec.RedisSpread|codec.RedisOptional, eachElement(append(
			commands(at(2, "PFAdd"), at(3, "Eval", "EvalSha")),
			rows(pkg, id, at(3, "Script.Run", "Script.Eval", "Script.EvalSha")...)...))),
	)
}
