// Package model holds what is known of libraries where inference cannot see it: the encoders' entry points,
// frameworks that reach them through an interface or reflection, and what some other functions do.
// It is the only place that knows a function by its name, and then by its full path.
//
// It knows neither how a value gets there nor what the codec does with it.
package model

import (
	"go/ast"
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Row says that a function hands one argument to a codec. A function may have several rows,
// and one that has any is never inferred.
type Row struct {
	// Package is the import path that declares the sink.
	Package string
	// Name is "Func", "Var" (of func type), "Type.Method" (of an interface too), or
	// "Type.Field" for a field whose value is encoded later.
	Name string
	// Param is the argument's index, not counting the receiver.
	Param int
	Part  Part
	// Steps leads from the argument to the value, if Part is Within or Relayed.
	Steps []value.Step
	// To is the index of the func that is called with the value, as its last argument, if Part is Relayed.
	To    int
	Codec codec.ID
	Mode  codec.Mode
	// Options says that the variadic parameter takes options, which go through the codec's Option.
	// If the codec has none, a call with any option is not checked.
	Options bool
	// Logger is the family of loggers, if this is a sink only when that family writes JSON.
	Logger Logger
	// Variable names the package's func variable through which the value goes, if a program may set that to something else.
	Variable string
	// Needs names a wire format, if the row holds only where a switch selects that and none silences it.
	Needs string
	// Since and Before tell releases apart, by a name that the package must have and one that it must lack.
	// An importer may see only a part of the package, so the name must be one that the sink's own type leads to.
	Since, Before string
}

// A Part says what of an argument is encoded.
type Part uint8

// The parts.
const (
	Whole        Part = iota
	Elements          // each element of a slice, a map or a variadic parameter, on its own
	Reflected         // what reflect.ValueOf was given, if the argument is a call of that
	Results           // what a func returns; Name is a func type, and the conversion to it is the call
	Registered        // nothing: the argument's type is registered with gob
	Nothing           // nothing: the row only keeps the function from being inferred
	TypeArgument      // the type argument that Param numbers, counting the receiver's first
	Spread            // like Elements, but only the first is in Mode: the library spreads a collection that stands alone
	Within            // what Steps leads to, such as the result of a handler
	Relayed           // nothing by itself: what Steps leads to is handed to another argument, and there is no Codec
)

// A Logger is a family of loggers, named by its import path.
type Logger string

// A Switch is a function, method, type or field whose use changes what sinks do.
// It holds for the package that uses it and for its importers in the same module.
type Switch struct {
	Package, Name string // as in a Row
	// Logger and JSON say that this makes a logger, handler or formatter of that family, and its format.
	Logger Logger
	JSON   bool
	// Default says that this only lets a format reach the family's package-level functions, and makes no logger.
	Default bool
	// Takes says that the format is that of the logger or handler which this is given, so that the switch holds only for such a one.
	Takes bool
	// Gets says that this returns the default logger.
	Gets bool
	// IfTrue says that this is a bool field, which does nothing where it is given the constant false.
	IfTrue bool
	// Since is a name that the package must have, as in a Row.
	Since string
	// Silences lists the packages whose rows no longer hold, because this installs marshalers,
	// another tag or another encoder.
	Silences []string
	// Selects is the wire format that this sets up, for the rows that need it.
	Selects string
	// Stock names, in full, the functions that return the library's default, or a wrapper of their first argument
	// that leaves the encoding to it. A field that is given only calls of those changes nothing.
	Stock []string
	// Harmless, if set, reports whether the func that a field is given changes nothing that the rows describe,
	// but for the values under the keys that some tests pick.
	Harmless func(*types.Info, *ast.BlockStmt) (keyTests []ast.Expr, ok bool)
}

// A Maker is a function that makes a logger which writes text, unless its options or later code choose another format.
type Maker struct {
	Package, Name string // as in a Row
	// Option is the field of its last argument that chooses the format, if it has one.
	Option string
	// JSON is the constant that the Option has for JSON. It is empty if the Option is a bool.
	JSON string
	// Setters are the methods and fields that change the format afterwards.
	Setters []string
}

// A Library is the sinks of one encoder or framework.
type Library struct {
	// Modelled lists the packages that the rows and codecs describe in full. Nothing is inferred in them.
	Modelled []string
	Rows     []Row
	Switches []Switch
	Makers   []Maker
}
