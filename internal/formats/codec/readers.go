package codec

import "go/types"

// The decoders of which only the format is modelled, and that they need a pointer.
const (
	DropInDecode  ID = "json-drop-in-decode"
	TOMLDecode    ID = "toml-decode"
	CBORDecode    ID = "cbor-decode"
	MsgpackDecode ID = "msgpack-decode"
	Mapstructure  ID = "mapstructure"
	Koanf         ID = "koanf"
)

var (
	dropInDecodeCodec  = reader(DropInDecode, "the JSON decoder", "json", nil)
	tomlDecodeCodec    = reader(TOMLDecode, "toml", "toml", nil)
	cborDecodeCodec    = reader(CBORDecode, "cbor", "cbor", nil)
	msgpackDecodeCodec = reader(MsgpackDecode, "msgpack", "msgpack", nil)
	mapstructureCodec  = reader(Mapstructure, "mapstructure", "mapstructure", viperOption)
	koanfCodec         = reader(Koanf, "koanf", "koanf", nil)
)

// viperOption lets through the option that leaves the keys as they are.
func viperOption(mode Mode, name string, _ bool) (Mode, bool) {
	return mode, name == "github.com/spf13/viper.DecodeHook"
}

// reader returns the codec of such a decoder.
func reader(id ID, name, tag string, option func(Mode, string, bool) (Mode, bool)) Codec {
	look := func(t types.Type, mode Mode, _ Env) Node {
		switch {
		case is[*types.Interface](t):
			return contentNode(mode)
		case is[*types.Struct](t):
			return Node{Fault: encoder{name: name}.fails("needs a pointer to decode into").of(NoAddress)}
		}
		return Node{}
	}
	return Codec{ID: id, Name: name, Tag: tag, Decodes: true, Look: look, Option: option}
}
