// Package intrinsic lists what the flow can do in place of a function whose code it does not follow, such as "keep a value under a key".
//
// It knows no function by name: a [Library] says which has which [Kind].
package intrinsic

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/value"
)

// A Kind is what a function does, where that is no encoding and cannot be inferred at a fair cost. A few are of variables.
type Kind uint8

// The kinds.
const (
	Unknown      Kind = iota
	OnlyReads         // it leaves its arguments as they are
	Prints            // the same, and it returns their text
	PrintsOut         // the same, and it writes their text to standard output
	TellsFailure      // the same, and it tells of a failure
	Exits             // it ends the program at once
	Unwinds           // it panics or ends the goroutine
	MakesError        // it returns an error that is not nil
	PicksOne          // it returns one element of its argument
	Clones            // it returns a shallow copy of its argument
	PassesOn          // it returns its first argument, or something that stands for it
	Joins             // it returns a list of the elements of the lists and sequences that it is given
	Iterates          // it returns a sequence of its argument's elements
	Searches          // it tells whether its second argument holds for some element of its first
	Filters           // it returns the elements of its first argument for which its second is false
	Delegates         // it calls the method of the same name on its first argument, with the others
	CopiesInto        // it copies the entries of its second argument into its first
	FindsError        // it stores the error of a given type in its second argument, or returns it

	PutsEntry   // its receiver keeps its last argument, under the one before if there is one
	GetsEntry   // it returns what its receiver keeps, under its argument if there is one
	DropsEntry  // its receiver forgets the entry of its argument
	VisitsEach  // it calls its argument with each key and value that its receiver keeps
	AddsLink    // its receiver keeps its argument, beside what it has
	GetsLink    // it returns an element of a linked list, whose field of type any may hold any value of that list
	OpensLink   // it returns the value of the list element that it is given
	PutsContext // it returns a context that has its third argument under its second
	GetsContext // it returns what a context has under its argument

	Mirrors        // it returns the reflect.Value of its argument
	Unmirrors      // it returns what a reflect.Value stands for
	MirrorType     // it returns the reflect.Type of its argument
	MirrorTypeArg  // it returns the reflect.Type of its type argument
	MirrorsElem    // it returns the reflect.Value or reflect.Type of what its receiver points to, or has as elements
	MirrorsPointee // the same for a pointer, and it returns any other as it is
	MirrorsNew     // it returns the reflect.Value of a pointer to a new value of a reflect.Type
	AsksType       // it returns the reflect.Type of a reflect.Value
	AsksKind       // it returns the kind of a reflect.Value or reflect.Type
	AsksValid      // it tells whether a reflect.Value stands for anything
	AsksLength     // it returns the number of the value's elements
	AsksNil        // it tells whether the value is nil or zero, which says nothing of its type

	Discard        // a writer that throws its input away
	StandardOutput // the variable of that stream
	StandardError
)

// A Library tells what is known of other people's functions. Where it takes an object, that may be nil.
type Library interface {
	Intrinsic(types.Object) Kind
	// OnlyReads reports whether a function is known to leave its arguments as they are.
	OnlyReads(types.Object) bool
	// Inspects reports whether a function looks at the type of what it is given.
	Inspects(types.Object) bool
	// Encodes reports whether a field's content, or the results of a func type, are encoded by the library that declares it.
	Encodes(types.Object) bool
	// ImpliedMethod returns a method that all values of an interface type have in practice, though it does not list it, or "".
	ImpliedMethod(iface types.Type) string
	// Decoded returns what the decoder of a library is known to leave in the interfaces of a t, or nil.
	Decoded(library string, t types.Type) *value.Value

	// IsLogger reports whether a type, or what it points to, belongs to a library whose loggers have a choice of format.
	IsLogger(types.Type) bool
	// Maker tells how a function that returns a logger chooses its format. ok is false for any other function.
	Maker(types.Object) (_ Maker, ok bool)
}

// The constants that stand for a logger, or its handler, made in view. No Go constant is spelled so.
const (
	TextLogger = "<text logger>"
	JSONLogger = "<JSON logger>"
)

// IsFormat reports whether a constant is one of those that stand for a logger.
func IsFormat(constant string) bool { return constant == TextLogger || constant == JSONLogger }

// A Maker is a function that returns a logger.
type Maker struct {
	// Format is the logger's format unless something below changes it. It is empty if the logger is derived from an argument.
	Format string
	// Option, if set, is the field of the last argument that chooses another format.
	Option *types.Var
	// JSON is the constant that the Option has for JSON. It is empty if the Option is a bool.
	JSON string
	// Setters are the methods and fields that change the format afterwards, for the loggers of a Family.
	Setters []types.Object
	Family  string
}
