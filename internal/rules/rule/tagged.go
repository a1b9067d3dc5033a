package rule

// Tagged is a fault that a type's declaration shows, with no call.
var Tagged = Rule{
	Name:    "tagged",
	Summary: "A struct with an encoder's tags has a field that this encoder can never write.",
	Help: "It needs no encode call, and stands on the field. It reads json, yaml, xml, toml, bson, msgpack and cbor tags, and reports " +
		"only what all the libraries of that tag reject or lose. That is a func, a channel or the like, also in elements and in " +
		"untagged structs; an exported lock with a name; and an atomic or a resource such as `*tls.Config`, if its own tag names it. " +
		"It is silent on a struct with a marshaler, on a func type with an unmarshaler, and on data that the encoder of another of " +
		"the struct's tags can write. It does not look behind a pointer that no tag names or that the package sets to nil, nor at " +
		"tests and generated code. Three more kinds of type are passed over, unless the package returns them or puts them into an " +
		"`any`: an unexported type that is only decoded into, one whose field is overridden wherever it is embedded, and an options " +
		"struct that the package takes by value and whose field it uses. If a call in the same package names the field, only the " +
		"call is reported.",
	Verdicts: []string{fails, loses},
}
