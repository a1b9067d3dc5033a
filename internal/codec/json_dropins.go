package codec

import (
	"go/types"
	"strings"
)

// The drop-ins that keep to the rules of encoding/json, but for map keys.
const (
	GoccyJSON ID = "goccy-json"
	Sonic     ID = "sonic"
)

var (
	goccyJSONCodec = Codec{ID: GoccyJSON, Name: "goccy/go-json", Tag: "json", Look: lookGoccyJSON, Option: goccyJSONOption}
	sonicCodec     = Codec{ID: Sonic, Name: "sonic", Tag: "json", Look: lookSonic}
)

// goccyJSONOption lets through the library's own options, none of which changes a verdict.
func goccyJSONOption(mode Mode, name string, _ bool) (Mode, bool) {
	return mode, strings.HasPrefix(name, "github.com/goccy/go-json.")
}

func lookGoccyJSON(t types.Type, mode Mode, env Env) Node {
	marshalers := []method{marshalJSON, {"MarshalJSON", "context.Context", "[]byte,error"}, marshalText}
	if env.JSONOnV2 {
		marshalers = append([]method{marshalJSONTo}, marshalers...)
	}
	takesKey := func(key types.Type) bool {
		return classicJSONKey(key) || env.JSONOnV2 && is[*types.Interface](key)
	}
	return classicJSON{encoder{name: "goccy/go-json", tag: "json"}, marshalers, takesKey}.look(t, mode)
}

func lookSonic(t types.Type, mode Mode, _ Env) Node {
	return classicJSON{encoder{name: "sonic", tag: "json"}, []method{marshalJSON, marshalText}, jsoniterTakesKey}.look(t, mode)
}
