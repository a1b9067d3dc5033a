package rule

// Unsupported is every failure of an encoder that has no rule of its own.
var Unsupported = Rule{
	Name:    "unsupported",
	Summary: "The encoder returns an error or panics on a part of the value.",
	Help: "Each encoder has types that it has no form for. encoding/json rejects a channel, a func, a complex number and a struct as a " +
		"map key, and so any value that holds one, such as a `*tls.Config` that is set. gob rejects a mutex, and xml a map. Skip the " +
		"field with a tag, or send data in its place.",
	Verdicts: []string{Fails},
}

// Unregistered is a type in an interface that gob has not been told of.
var Unregistered = Rule{
	Name:    "unregistered",
	Summary: "gob meets a type in an interface that nothing registers.",
	Help: "gob sends the content of an interface under a name that `gob.Register` gives it. This is reported only where every " +
		"registration is in view: for an unexported type in its own package, and otherwise in `main`, where the report names the " +
		"function that encodes it. One registration of an unknown type silences the rule.",
	Verdicts: []string{Fails},
}

// RecursiveMarshaler is a marshaler that hands its own receiver back to the encoder.
var RecursiveMarshaler = Rule{
	Name:    "recursive-marshaler",
	Summary: "A marshaler calls itself until the stack overflows.",
	Help: "A marshaler or unmarshaler that hands its receiver to the same encoder is called again. Convert the receiver to a defined " +
		"type first, which has the same fields and none of the methods.",
	Verdicts: []string{Fails},
}

// DecodeTarget is every fault of a decoder.
var DecodeTarget = Rule{
	Name:    "decode-target",
	Summary: "The decoder cannot fill its target.",
	Help: "The target is no pointer, has no exported field to fill, or has a field that the decoder rejects when the input names it, " +
		"such as an interface with methods. Pass a pointer, export the fields, or give the type an unmarshaler.",
	Verdicts: []string{Fails, Loses},
}
