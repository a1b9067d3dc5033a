// Package sink lists the functions that encode an argument where inference cannot see it:
// the encoders' entry points, and frameworks that reach them through an interface or reflection.
//
// It knows neither how a value gets there nor what the codec does with it.
package sink

import "github.com/serialvet/serialvet/internal/codec"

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
	Codec codec.ID
	Mode  codec.Mode
	// Options says that the variadic parameter takes options, which go through the codec's Option.
	// If the codec has none, a call with any option is not checked.
	Options bool
	// Logger is the family of loggers, if this is a sink only when that family writes JSON.
	Logger Logger
	// Needs names a wire format, if the row holds only where a switch selects that and none silences it.
	Needs string
	// Since and Before tell releases apart, by a name that the package must have and one that it must lack.
	Since, Before string
}

// A Part says what of an argument is encoded.
type Part uint8

// The parts.
const (
	Whole      Part = iota
	Elements        // each element of a slice, a map or a variadic parameter, on its own
	Reflected       // what reflect.ValueOf was given, if the argument is a call of that
	Results         // what a func returns; Name is a func type, and the conversion to it is the call
	Registered      // nothing: the argument's type is registered with gob
	Nothing         // nothing: the row only keeps the function from being inferred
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
	// Silences lists the packages whose rows no longer hold, because this installs marshalers,
	// another tag or another encoder.
	Silences []string
	// Selects is the wire format that this sets up, for the rows that need it.
	Selects string
}

// A Library is the sinks of one encoder or framework.
type Library struct {
	// Modelled lists the packages that the rows and codecs describe in full. Nothing is inferred in them.
	Modelled []string
	Rows     []Row
	Switches []Switch
}
