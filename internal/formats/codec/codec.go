// Package codec says what each encoder does with one type, one level deep.
//
// A codec never walks a type and knows nothing of values, calls or messages: it
// returns edges, and package culprit follows them. Types may be rebuilt from
// another package's facts, so a codec recognizes a type by its package path and
// name, and a method by its name and signature, never by identity.
package codec

import "go/types"

// An ID is the name that users give a codec in directives and flags.
type ID string

// A Mode is a codec's own state at one place in a value: addressable, attribute, an option in force.
type Mode uint32

// Root is the mode of a sink's argument.
const Root Mode = 0

// A Codec models one encoder, or one decoder.
type Codec struct {
	ID   ID
	Name string // as messages give it: "encoding/json"
	Tag  string // the key of the tag whose value "-" skips a field; empty if there is none
	// FallbackTag is the key that it reads where a field has nothing under Tag.
	FallbackTag string
	Decodes     bool
	// RoundTrips says that a decoder's input is usually what its encoder made of the same type, with every field in it.
	RoundTrips bool
	// Framework says that this is a framework's front to another codec, or a closed set of types.
	Framework bool
	// Columns says that the methods it calls mostly wrap an encoder, as the Value of a JSON column does.
	// That of a generic type is then followed for the sake of its type arguments, whatever is known of the value.
	Columns bool

	// Look says what the encoder does with a type, which is neither an alias nor a type parameter.
	//
	// For an interface it returns one Content edge. A fault beside that edge is
	// the verdict on unknown content, for interfaces such as error and net.Conn.
	// An interface that is met straight after a Content edge (an error put into
	// an any), or at Root, is no further level, and must pass its mode on unchanged.
	Look func(t types.Type, mode Mode, env Env) Node

	// Option returns the mode under one of the call's options, given the full name of the function
	// that made it and its bool argument (true if it has none). If ok is false the call is not checked.
	// It is nil for a codec that has no options.
	Option func(mode Mode, name string, on bool) (next Mode, ok bool)
}

// Env is what the build decides.
type Env struct {
	// JSONOnV2 says that encoding/json is built on encoding/json/v2.
	JSONOnV2 bool
	// Migrating makes the faults of encoding/json the changes that encoding/json/v2 would bring.
	Migrating bool
}

// A Node is what an encoder does with one type.
type Node struct {
	Fault Fault
	// Edges are followed unless Fault applies and is a failure.
	Edges []Edge
	// Calls is the marshaler or unmarshaler, perhaps promoted, that takes the value over.
	Calls *types.Func
}

// An Edge leads to a part of a value.
type Edge struct {
	Step Step
	// Fields leads to a Field: the embedded fields on the way, then the field itself.
	// A nil embedded pointer on the way ends the walk.
	Fields []*types.Var
	// Label says where an Elsewhere edge leads: "the result of Greet".
	Label string
	Type  types.Type // of the part; nil for Content
	Mode  Mode
	Codec ID // the codec that takes the part over, if it is another
	// IfSet says that the encoder does not look at the part when the pointer, slice or map
	// is nil or empty or, for a Field, when the field is zero. Without it, the walk goes on
	// below a nil pointer or an empty container with zero values, as gob does.
	IfSet bool
	// ByExported says that IfSet takes a struct for zero when its exported fields are, whatever the others hold.
	ByExported bool
	// Static says that the encoder settles this Field from the type alone,
	// so a nil embedded pointer on the way does not end the walk.
	Static bool
	// Fault is what happens to the part in place of being encoded, as when a field is dropped.
	// Such an edge is not followed.
	Fault Fault
}

// A Step is a kind of edge.
type Step uint8

// The steps.
const (
	Field     Step = iota // of a struct
	Pointee               // of a pointer
	Element               // of a slice, array or map
	Key                   // of a map
	Content               // of an interface
	Same                  // the value itself, in another mode or codec
	Elsewhere             // a type that the value only names, such as a method's argument; the path starts afresh
)

// A Verdict says how an encoder goes wrong. The worse one is the greater.
type Verdict uint8

// The verdicts.
const (
	Fine Verdict = iota
	Loses
	Fails
)

func (v Verdict) String() string { return [...]string{"fine", "loses", "fails"}[v] }

// A Fault is a verdict with its reason. The zero Fault is fine.
type Fault struct {
	Verdict Verdict
	When    When
	// Why follows the path in a message: "encoding/json cannot encode a channel".
	// It is a few plain words, without "fails" and "loses".
	Why  string
	Kind Kind
	// Embedded leads to the embedded field on whose account this one is dropped, if there is one.
	Embedded []*types.Var
	// Uncalled is the marshaler on the pointer that the encoder passes over, if that is the fault.
	Uncalled *types.Func
	// Rule names the rule that has found a fault of kind OfRule, and Remedy is its way out.
	Rule, Remedy string
}

// When is the condition under which a fault is reported.
type When uint8

// The conditions.
const (
	Always         When = iota
	IfSet               // unless the value is plainly nil, empty or zero
	IfNil               // only if the value is plainly nil
	IfGiven             // if the value is plainly given data, and otherwise under -strict
	IfStrict            // under -strict
	IfUnregistered      // unless the type is registered with gob
	IfMayBeNil          // unless the value is plainly not nil
)

// A Kind says what is wrong, whichever encoder objects. Rules, reasons for silence, remedies and fixes go by it.
type Kind uint8

// The kinds.
const (
	Other        Kind = iota // the encoder has no form for the type or its tag
	Machinery                // a lock, channel, func or resource
	NoAddress                // a marshaler on the pointer, or a decoder, needs the value's address
	NilTarget                // a decoder is given a nil pointer or map
	ErrorText                // an error, whose text is not written
	Opaque                   // a struct with no exported field and no marshaler
	Unregistered             // a type in an interface that gob has not been told of
	BadKey                   // a map's key
	Synchronized             // an atomic or a sync.Map, which hides what it holds
	Eclipsed                 // an embedded field's marshaler takes the whole struct over
	NameClash                // fields share a name
	Recursion                // a marshaler calls itself
	OfRule                   // a rule has found it, and says what is wrong
)

// addressable is the bit of a mode that says that the value has an address.
// It is the same for all codecs; their own bits follow it.
const addressable Mode = 1

func (m Mode) has(bits Mode) bool { return m&bits != 0 }
