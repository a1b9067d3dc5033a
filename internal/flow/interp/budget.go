package interp

import "github.com/serialvet/serialvet/internal/bound"

// A Budget says how far the functions of a package are followed. The scheduler gives a dependency less than a module that is worked on.
type Budget struct {
	// Fields bounds the way from a parameter to an encoder. Each hole has all the callers analyzed, and theirs.
	Fields bound.Cutoff
	// Calls and Stores bound what one function leaves to its callers.
	Calls, Stores bound.Cutoff
	// AllSlots tracks each field and variable that an importer could use as a slot, and not only those on the way to an encoder.
	AllSlots bool
	// Wiring follows interfaces with methods, closures, options and the results of calls through slots, and not just an any.
	Wiring bool
	// Evidence asks callers and constructors whether a field that may be nil is set.
	Evidence bool
	// Guards follows the predicates and checks that a function calls, and the fields by which it picks a format.
	Guards bool
	// Converters follows the result of a function of an any, however many types that may be.
	Converters bool
	// Loggers traces a logger to where it is made.
	Loggers bool
	// Decoded follows what a decoder puts into an any.
	Decoded bool
	// NilSlices tells an empty slice from a nil one. Otherwise both are the zero value.
	NilSlices bool
}
