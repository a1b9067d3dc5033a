package rule

// LostError is an error that is written without its text.
var LostError = Rule{
	Name:    "lost-error",
	Summary: "An error is written as an empty object, without its text.",
	Help: "Most errors keep their text in unexported fields, which encoders pass over. This is reported where code in view sets the " +
		"error or tests it against nil, and with `-strict` wherever it may be set. It is not reported if the error encodes itself, or " +
		"if its text is written beside it. Send the result of its `Error` method.",
	Verdicts: []string{Loses},
}

// SkippedMarshaler is a marshaler on the pointer, of a value that has no address.
var SkippedMarshaler = Rule{
	Name:    "skipped-marshaler",
	Summary: "A marshaler is not called, because it is on the pointer and the value has no address.",
	Help: "A value has no address if it is passed by value, or lies in a map or an interface. The encoder then writes it by its kind. " +
		"A struct's marshaler that is generated, or that writes its fields as they are but for a special case, counts only with `-strict`. " +
		"Pass a pointer, keep pointers in the map, or declare the method on the value.",
	Verdicts: []string{Loses},
}

// LostResource is a part of the running program that is written empty or left out.
var LostResource = Rule{
	Name:    "lost-resource",
	Summary: "A lock, channel, func, connection or context is written empty, or dropped.",
	Help: "These are parts of the running program, and the receiver gets nothing that it can use. encoding/json writes a `sync.Mutex` or" +
		" `net.Conn` as `{}`, and gob leaves out a func or channel. An unexported or embedded one is reported only with `-strict`. " +
		"Skip the field with a tag, or unexport it.",
	Verdicts: []string{Loses},
}

// NothingExported is a struct whose data is all in unexported fields.
var NothingExported = Rule{
	Name:    "nothing-exported",
	Summary: "A struct with no exported field is written empty.",
	Help: "Many such structs are meant to come out empty. So one is reported only if the call plainly gives it data, if its fields have " +
		"the encoder's tags, if it has or sheds a marshaler that is not called, as `type Day time.Time` does, or if it is an atomic or" +
		" a `sync.Map`; with `-strict`, always. Export its fields, or give it a marshaler.",
	Verdicts: []string{Loses},
}

// LostField is every loss that has no rule of its own.
var LostField = Rule{
	Name:    "lost-field",
	Summary: "The encoder drops an exported field, or writes it in a form that loses its content.",
	Help: "Two fields share a name at one depth, the marshaler of an embedded field takes the whole struct over, or the library has a " +
		"gap of its own, which the report names. Give the field a name of its own.",
	Verdicts: []string{Loses},
}
