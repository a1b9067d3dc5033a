package rule

// The rules whose faults show only in what the program does with a type.
var (
	Cycle = Rule{
		Name: "cycle", Verdicts: []string{fails},
		Summary: "A parent and its child point to each other, and the encoder follows both fields.",
		Help: "It is reported where a function stores each in the other, and such a struct is encoded. encoding/json returns an error, " +
			"and most other encoders overflow the stack. Leave out the field that points back, or send an ID in its place.",
	}
	UnregisteredInput = Rule{
		Name: "unregistered-input", Verdicts: []string{fails},
		Summary: "A program decodes an interface with gob, and registers no type that implements it.",
		Help: "The sender and the receiver each have to call gob.Register. It is reported in package main, where all registrations " +
			"are in view, for an interface with methods. Register the types in the package that declares them, so that both programs get them.",
	}
	Unexported = Rule{
		Name: "unexported", Verdicts: []string{loses},
		Summary: "An unexported field is set on the way to an encoder, and nothing ever reads it.",
		Help: "Encoders pass over unexported fields. That is usually meant, but not for a field that no code reads: " +
			"it can only have been set for the output. Export the field, or remove it.",
	}
)
