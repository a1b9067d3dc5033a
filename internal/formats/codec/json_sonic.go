package codec

import (
	"go/types"
	"reflect"
	"strings"
)

// Sonic is github.com/bytedance/sonic.
const Sonic ID = "sonic"

var sonicCodec = Codec{ID: Sonic, Name: "sonic", Tag: "json", Look: lookSonic}

// The modes of sonic.
const (
	sonicOmitEmpty Mode = compiling << (iota + 1)
	sonicLevel          // the unit of a count of levels below the root, up to sonicInlineLevels
)

// sonicInlineLevels is the level from which sonic compiles a struct only when it meets a value.
const sonicInlineLevels = 3

func lookSonic(t types.Type, mode Mode, _ Env) Node {
	sonic := classicJSON{encoder{name: "sonic", tag: "json"}, []method{marshalJSON, marshalText}, jsoniterTakesKey, sonicField}
	level := func(mode Mode) Mode { return mode / sonicLevel }
	if is[*types.Struct](t) && level(mode) == sonicInlineLevels && !mode.has(compiling) {
		mode &= addressable // a value is there, so it is compiled as a root
	}
	return compiler(func(t types.Type, mode Mode) (Node, bool) {
		if mode.has(sonicOmitEmpty) && isUnrepresentable(t) {
			return sonic.rejects(t), true // whatever its methods
		}
		if is[*types.Struct](t) && level(mode) == sonicInlineLevels {
			return Node{}, false
		}
		node := sonic.look(t, mode&addressable)
		below := level(mode) + 1
		if is[*types.Map](t) {
			below++
		}
		for i, e := range node.Edges {
			if e.Step == Field {
				node.Edges[i].Mode = e.Mode&^addressable | mode&addressable // an embedded pointer gives no address
			}
			if e.Step != Content {
				node.Edges[i].Mode |= min(below, sonicInlineLevels) * sonicLevel
			}
		}
		return node, rejectsMap(t, node)
	}).look(t, mode)
}

func sonicField(v *types.Var, tags reflect.StructTag) field {
	f := classicJSONField(v, tags)
	if _, options, _ := strings.Cut(tags.Get("json"), ","); hasOption(options, "omitempty") {
		f.mode = sonicOmitEmpty
	}
	return f
}
