package rule

// A Reason is why a fault that the encoder's rules show is not reported. The zero Reason is none.
type Reason struct {
	Name string
	// Text completes "It is not reported because".
	Text string
}

// The reasons for silence. A new one needs cases from three code bases.
var (
	Ignored      = Reason{"ignored", "a directive says so"}
	Disabled     = Reason{"disabled", "its rule is switched off"}
	Generated    = Reason{"generated", "both the call and the field are in generated code"}
	TestValue    = Reason{"test-value", "it lies in what a test chose to encode"}
	Absent       = Reason{"absent", "the field is nil or stripped on every way to the call"}
	NoWitness    = Reason{"no-witness", "no code is seen to set the field; -strict reports it"}
	Probe        = Reason{"probe", "the call only asks whether the value can be encoded"}
	Fallback     = Reason{"fallback", "if it fails, the value is written another way, to the same place"}
	Unread       = Reason{"unread", "nothing reads what the decoder fills"}
	OtherEncoder = Reason{"other-encoder", "the input or a name picks the encoder, and another one works"}
	RuledOut     = Reason{"ruled-out", "the constant arguments of all its callers lead elsewhere"}
	OptionUnset  = Reason{"option", "it is encoded only if an option is given, and none is seen"}
	OutOfForce   = Reason{"out-of-force", "the program changes what the library does"}
	LogFormat    = Reason{"log-format", "this package cannot tell that the logger writes JSON; the one that wires it may report it"}
	LeftToMain   = Reason{"left-to-main", "an importer may still register the type"}
	TextBeside   = Reason{"text-beside", "the error's text is written beside it"}
	RichError    = Reason{"rich-error", "the errors of this package encode themselves"}
	PickedError  = Reason{"picked-error", "a predicate lets errors with exported fields pass; -strict reports it"}
	SameOutput   = Reason{"same-output", "the marshaler that is not called would write the same"}
	OwnMarshaler = Reason{"own-marshaler", "a marshaler passes over itself on purpose"}
	UsualOutput  = Reason{"usual-output", "the marshaler that is not called is generated, or writes the same but for a special case; -strict reports it"}
	TaggedUnion  = Reason{"tagged-union", "the value lies in an any beside a tag, which may lead elsewhere; -strict reports it"}
	Collaborator = Reason{"collaborator", "a log only names an injected part of the program; -strict reports it"}
	NotInInput   = Reason{"not-in-input", "the input is not expected to have the field; -strict reports it"}
	EmptyRequest = Reason{"empty-request", "the target has no field of its own that holds data; -strict reports it"}
)

// Reasons returns all the reasons for silence.
func Reasons() []Reason {
	return []Reason{
		Ignored, Disabled, Generated, TestValue, Absent, NoWitness, Probe, Fallback, Unread, OtherEncoder, RuledOut, OptionUnset,
		OutOfForce, LogFormat, LeftToMain, TextBeside, RichError, PickedError, SameOutput, OwnMarshaler,
		UsualOutput, TaggedUnion, Collaborator, NotInInput, EmptyRequest,
	}
}
