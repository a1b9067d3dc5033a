package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

func redis() Library {
	v6 := redisVersion{pkg: "github.com/go-redis/redis", codec: codec.RedisV6}
	v7 := redisVersion{pkg: "github.com/go-redis/redis/v7", codec: codec.RedisV7}
	v8 := redisVersion{pkg: "github.com/go-redis/redis/v8", codec: codec.RedisV8, contexts: 1}
	v9 := redisVersion{pkg: "github.com/redis/go-redis/v9", codec: codec.Redis, contexts: 1, spreadsAnyMap: "Cmdable.ZMove"}
	return Library{
		Modelled: []string{v6.pkg, v7.pkg, v8.pkg, v9.pkg},
		Rows: slices.Concat(
			v6.common(),
			v6.values(at(1, "LPushX", "RPushX"), at(2, "HSet")),
			eachElement(v6.values(at(1, "HMSet"))),
			eachElement(rows(v6.pkg, v6.codec, entry{"XAddArgs.Values", 0})),

			v7.common(),
			v7.lists(codec.Root, at(1, "HSet", "HMSet", "LPushX", "RPushX")),
			eachElement(rows(v7.pkg, v7.codec, entry{"XAddArgs.Values", 0}, entry{"UniversalClient.Do", 0})),

			v8.common(), v8.fromV8(),
			v8.values(at(1, "SetEX")),

			v9.common(), v9.fromV8(), v9.fromV9(),
		),
	}
}

// A redisVersion is a major version of go-redis. The indexes that its methods are given do not count the context.
type redisVersion struct {
	pkg      string
	codec    codec.ID
	contexts int // 1 if the commands take one first
	// spreadsAnyMap is a name that came with the first release that spreads every map with string keys.
	spreadsAnyMap string
}

func (v redisVersion) common() []Row {
	return slices.Concat(
		v.values(
			at(0, "Echo"), at(1, "Set", "SetNX", "SetXX", "GetSet", "Publish", "SIsMember"),
			at(2, "HSetNX", "LSet", "LRem", "SMove", "LInsertBefore", "LInsertAfter"), at(3, "LInsert")),
		v.lists(codec.Root, at(0, "MSet", "MSetNX"), at(1, "LPush", "RPush", "SAdd", "SRem", "ZRem")),
		v.lists(codec.RedisOptional, at(1, "PFAdd"), at(2, "Eval", "EvalSha")),
		v.spreading(Spread, codec.RedisOptional, v.rows(at(2, "Script.Run", "Script.Eval", "Script.EvalSha"))),
		rows(v.pkg, v.codec, entry{"Z.Member", 0}),
		eachElement(v.rows(at(0, "Client.Do", "Pipeliner.Do"))),
	)
}

func (v redisVersion) fromV8() []Row {
	return slices.Concat(
		v.values(at(1, "SetArgs")),
		v.lists(codec.Root, at(1, "HSet", "HMSet", "LPushX", "RPushX", "SMIsMember")),
		v.spreading(Whole, codec.Root, rows(v.pkg, v.codec, entry{"XAddArgs.Values", 0})),
		eachElement(v.rows(at(0, "UniversalClient.Do"))),
	)
}

func (v redisVersion) fromV9() []Row {
	asJSON := v
	asJSON.codec = codec.JSON
	return slices.Concat(
		v.values(at(1, "SetEx", "SPublish", "SetIFEQ", "SetIFEQGet", "SetIFNE", "SetIFNEGet", "SetIFDEQ", "SetIFDEQGet", "SetIFDNE", "SetIFDNEGet",
			"BFAdd", "BFExists", "CFAdd", "CFAddNX", "CFCount", "CFDel", "CFExists")),
		asJSON.values(at(2, "JSONSet", "JSONSetMode", "JSONSetWithArgs", "VSetAttr")),
		eachElement(v.values(at(0, "JSONMSet"), at(2, "JSONArrAppend", "JSONArrIndex"), at(3, "JSONArrInsert", "JSONArrIndexWithArgs"))),
		v.values(at(2, "SetIFEQ", "SetIFEQGet", "SetIFNE", "SetIFNEGet")),
		v.lists(codec.Root, at(1, "MSetEX", "CMSIncrBy", "TopKAdd", "TopKCount", "TopKIncrBy", "TopKQuery")),
		v.lists(codec.RedisOnlyLists,
			at(1, "BFMAdd", "BFMExists", "CFMExists", "CMSQuery"), at(2, "BFInsert", "CFInsert", "CFInsertNX", "FCall", "FCallRO", "FCallRo")),
		v.lists(codec.RedisOptional, at(2, "EvalRO", "EvalShaRO")),
		eachElement(v.rows(at(0, "Client.DoRaw", "NewCmd"))),
		rows(v.pkg, v.codec, entry{"JSONSetArgs.Value", 0}),
		v.spreading(Spread, codec.RedisOptional, v.rows(at(2, "Script.RunRO", "Script.EvalRO", "Script.EvalShaRO"))),
	)
}

func (v redisVersion) rows(entries []entry) []Row {
	list := rows(v.pkg, v.codec, entries...)
	for i := range list {
		list[i].Param += v.contexts
	}
	return list
}

// values returns the rows of commands that take one value. The methods of Client are those of
// every client, pipeline and transaction, and those of Cmdable are in every interface.
func (v redisVersion) values(commands ...[]entry) []Row {
	return v.rows(methodsOf(slices.Concat(commands...), "Client", "Cmdable"))
}

// lists is like values for commands that take several, or one collection of them.
func (v redisVersion) lists(mode codec.Mode, commands ...[]entry) []Row {
	return v.spreading(Spread, mode, v.values(commands...))
}

// spreading marks rows that spread a collection, and repeats them for the releases that spread any map.
func (v redisVersion) spreading(part Part, mode codec.Mode, list []Row) []Row {
	mode |= codec.RedisSpread
	for i := range list {
		list[i].Part, list[i].Mode = part, mode
	}
	if v.spreadsAnyMap == "" {
		return list
	}
	later := since(v.spreadsAnyMap, slices.Clone(list))
	return append(before(v.spreadsAnyMap, inMode(mode|codec.RedisFewMaps, list)), later...)
}
