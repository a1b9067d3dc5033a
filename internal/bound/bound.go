// Package bound holds every limit of the analysis.
//
// A limit lies above what ordinary code has. What is past one counts as not seen, and never as a fault.
package bound

// One value.
const (
	Steps          = 24   // of an access path
	Constants      = 8    // that a value may be
	Choices        = 128  // types or funcs that a value may be
	GuardedChoices = 8    // types in an interface that each keep all of their conditions
	Places         = 12   // that a pointer may point to
	Elements       = 4096 // of one container that are kept apart
	TableRows      = 32   // whose fields are told from those of the other rows
	MergeDepth     = 24   // levels to which two values are merged
	ConstantBytes  = 100  // of a constant that is remembered
	Levels         = 8    // of pointers, slices and maps around a type
	TypeNodes      = 100  // of a type that is searched or instantiated
)

// The conditions at one point.
const (
	Conditions    = 16
	TypeTests     = 256 // cases of one type switch
	ArgumentTests = 32  // constants that a parameter is known not to be
	LocalTests    = 4   // the same for any other value
	Subjects      = 8   // values that one opaque guard looks at
)

// One summary.
const (
	Holes         = 128
	GuardsPerHole = 4
	Fields        = 6 // on the way from a parameter to a hole
	// NestedMarshalerFields is the same through a marshaler within a marshaler, where the ways multiply with each type.
	NestedMarshalerFields = 2
	DependencyFields      = 4
	CalleeFields          = 2 // on the way to a func that is called; past it the call goes by its slot
	RouteSteps            = 8 // shown on the way to an encoder
	Calls                 = 32
	Stores                = 32
	Updates               = 4
	Writes                = 16
	ResultValues          = 1000 // in one result, or in a write to something that holds an any
	WrittenValues         = 40   // in any other write
	Hops                  = 16   // callers through which an indirect call is passed
	CycleHops             = 2    // the same, and a store, into a cycle of calls
	InstanceDepth         = 4    // constructors that an instance's name tells apart
	ConverterTypes        = 4    // that a dependency's function of an any returns; past it, it is taken to convert its argument
)

// One declaration.
const (
	Work             = 2_000_000 // values read, copied or merged
	DependencyWork   = 200_000
	Instructions     = 400_000 // past it a loop is gone through once, not twice
	NestedSummaries  = 8       // applied from within one another
	NestedMarshalers = 2       // the same for marshalers that an encoder calls
	NestedCallbacks  = 4       // the same for funcs that are handed to code out of view
	Origins          = 4       // unfollowed calls that a value has passed, past which they stay unfollowed
	SearchSteps      = 200     // of a search through SSA or the callers
	LiftedVariables  = 200_000 // times branches, past which variables stay in memory and not in registers
	ResultNodes      = 50_000  // of syntax; past it the results are those of a generated table, and unknown
	ConstructorNodes = 800     // the same for a dependency's function whose results nobody has asked for
	ResultWork       = 20_000  // on a function whose results are followed, with ResultWorkByNode for its size
	ResultWorkByNode = 100
)

// One package.
const (
	PackageWork           = 30_000_000 // past it, each declaration gets only LateWork
	LateWork              = 20_000
	ResultDepth           = 16 // calls through which a result is followed
	DependencyResultDepth = 2
	ErrorDepth            = 4  // the same for an error
	Revisions             = 24 // of one summary, past which its callers keep the last
	FieldWriters          = 16 // in a dependency, past which what a field holds is unknown
	KeptFunctions         = 200
	Meetings              = 20_000 // of two records of a slot
	WalkedTypes           = 1 << 18
	WalkedValues          = 1 << 15 // in one value; past it only types are looked at
	RepeatedPaths         = 200     // further paths to a culprit that is already named
	ShownSteps            = 50      // of a path
)

// Facts.
const (
	NamedTypes    = 32      // described in one fact; the farthest are names alone
	HarmlessTypes = 4       // past it, an exported type that no encoder objects to is a name alone
	Summaries     = 24      // of funcs and methods inside one fact
	Needs         = 1024    // passed on to importers
	ChunkBytes    = 1 << 19 // of one package's records
	FactBytes     = 1 << 22 // of all the records that a package passes on
)
