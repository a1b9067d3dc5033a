// Package bound holds every limit of the analysis, and is the only way to ask one.
//
// A limit lies above what ordinary code has. Nothing that is past one counts as a fault, or as checked:
//
//   - Past a [Widening], a value becomes unknown. Where it reaches an encoder, that call counts as not seen.
//   - Past a [Cutoff], a flow is dropped. It can only be asked through a [Log], which makes that place count as not seen.
//   - A plain constant decides only how much is cached or shown, or how far a search goes whose failure keeps a finding.
//
// A test lowers each Widening and Cutoff in turn, and requires that no finding goes without a trace.
package bound

// One value.
var (
	Steps = widening("steps of an access path", 24)
	// A list or tree is followed through its first link, as in n.next.value, and no further.
	Repeats        = widening("times that an access path passes one field", 1)
	Constants      = widening("constants that a value may be", 8)
	Choices        = widening("types or funcs that a value may be", 1024)
	GuardedChoices = widening("types in an interface that each keep all of their conditions", 8)
	Places         = widening("places that a pointer may point to", 12)
	Elements       = widening("elements of one container that are kept apart", 4096)
	TableRows      = widening("rows whose fields are told from those of the other rows", 32)
	MergeDepth     = widening("levels to which two values are merged", 24)
	ConstantBytes  = widening("bytes of a constant that is remembered", 100)
)

// The conditions at one point.
var (
	Conditions    = widening("conditions at one point", 16)
	TypeTests     = widening("cases of one type switch", 256)
	ArgumentTests = widening("constants that a parameter is known not to be", 32)
	LocalTests    = widening("constants that any other value is known not to be", 4)
	Subjects      = widening("values that one opaque guard looks at", 8)
)

// One summary.
var (
	Holes         = cutoff("parts of its arguments that a function encodes", 1024)
	GuardsPerHole = cutoff("conditions under which one part is encoded", 4)
	Fields        = cutoff("fields on the way from a parameter to an encoder", 6)
	// The ways through marshalers within marshalers multiply with each type.
	NestedMarshalerFields = cutoff("fields on the way through nested marshalers", 2)
	DependencyFields      = cutoff("fields on the way from a dependency's parameter to an encoder", 4)
	Calls                 = cutoff("indirect calls that a function leaves to its callers", 4096)
	Stores                = cutoff("stores that a function leaves to its callers", 8192)
	DependencyEffects     = cutoff("indirect calls or stores that a dependency's function leaves to its callers", 32)
	Hops                  = cutoff("callers through which an indirect call is passed", 16)
	// A function that calls itself on each part of an any has a hole for each way through that.
	CycleHoles = cutoff("parts of its arguments that a function is seen to encode from within a cycle of calls", 16)
	CycleHops  = cutoff("callers within a cycle through which a call or store is passed", 2)

	CalleeFields  = widening("fields on the way to a func that is called, past which the call goes by its slot", 2)
	Updates       = widening("structs to which a function applies options", 4)
	Writes        = widening("places that a function writes for its callers", 16)
	ResultValues  = widening("values in one result, or in a write to something that holds an any", 1000)
	WrittenValues = widening("values in any other write", 40)
	InstanceDepth = widening("constructors that an instance's name tells apart", 4)
	// Past it, the function is taken to convert its argument, and its result is unknown.
	ConverterTypes = widening("types that a dependency's function of an any returns", 4)
)

// One declaration. Work counts the values that are read, copied or merged.
var (
	Work           = cutoff("work on one declaration", 2_000_000)
	DependencyWork = cutoff("work on one declaration of a dependency", 200_000)
	// ResultWork is in addition to ResultWorkByNode for each node of its syntax. Past it, the function is interpreted without its results.
	ResultWork       = cutoff("work on a function whose results are followed", 20_000)
	NestedSummaries  = cutoff("summaries that are applied from within one another", 8)
	NestedMarshalers = cutoff("marshalers that are called from within one another", 2)
	NestedCallbacks  = cutoff("callbacks that are handed on from within one another", 3)
	Instructions     = cutoff("instructions, past which a loop is gone through only once", 400_000)

	Origins          = widening("unfollowed calls that a value has passed, past which they stay unfollowed", 4)
	ResultNodes      = widening("nodes of syntax in a function whose results are followed", 50_000)
	ConstructorNodes = widening("nodes of syntax in a dependency's function whose results nobody has asked for", 800)
)

// One package.
var (
	PackageWork = cutoff("work on one package", 30_000_000)
	// LateWork is what each declaration gets once the package is past PackageWork.
	LateWork  = cutoff("work on one declaration of a package that is past its bound", 20_000)
	Revisions = cutoff("revisions of one summary", 24)
	// As in q.content = q.content.([]any)[0], which has no end.
	Returns = cutoff("times that one value or use comes back to a slot that it has been in", 2)
	// As for the field Type of a compiler's nodes. Without it, it is not known which node is meant.
	GraphWriters = cutoff("functions that store a node of a graph into one field", 64)
	MeetingWork  = cutoff("work on one meeting of two records", 200_000)
	Meetings     = cutoff("meetings of two records in one package", 500_000)
	LinkWork     = cutoff("work on all the meetings in one package", 30_000_000)

	ResultDepth            = widening("calls through which a result is followed", 16)
	DependencyResultDepth  = widening("calls through which a dependency's result is followed", 2)
	ErrorDepth             = widening("calls through which an error is followed", 3)
	FieldWriters           = widening("functions that store into a field which is judged by all its stores", 256)
	DependencyFieldWriters = widening("functions of a dependency that store into a field whose content is followed", 16)
	WalkedTypes            = widening("types that are walked", 1<<18)
	WalkedValues           = widening("parts of one value that are walked", 1<<15)
)

// Facts.
var (
	NamedTypes = cutoff("types that may fail and that one fact describes", 128)
	Summaries  = cutoff("summaries of funcs and methods inside one fact", 512)
	Needs      = cutoff("faults that are left to importers to decide", 1<<16)
	// Each fact has its own copy of the methods of the types in it, and one type may have hundreds.
	ObjectFactBytes = cutoff("bytes of one package's summaries that have the methods of exported types", 1<<22)
	FactBytes       = cutoff("bytes of the records that a package passes on", 1<<26)
)

// Searches through types. Each ends a type that has no end, such as `type S []S`, or one whose spelling doubles at each level.
const (
	Levels    = 8   // of pointers, slices and maps around a type
	TypeNodes = 100 // of a type that is searched or instantiated
	// InterfaceDepth is the number of structs within which an interface makes a value worth following. A dependency gets half.
	InterfaceDepth = 6
	// HiddenDepth is how deep an any makes a type with a marshaler worth following. A field uses up 2, and a pointer or container 1.
	HiddenDepth = 4
)

// Effort and presentation.
const (
	SearchSteps      = 200     // of a search through SSA or the callers
	RecentStores     = 32      // pending stores that are searched for one that a new store overwrites
	LiftedVariables  = 200_000 // times branches, past which variables stay in memory and not in registers
	ManyBlocks       = 500     // from which a function's registers weigh more than the work of dropping them
	KeptFunctions    = 200     // whose SSA is kept
	KeptInCycle      = 2000    // the same while a cycle of calls is gone through
	RunsInARow       = 4       // of one declaration, before it waits for all others
	ResultWorkByNode = 100
	TripNeeds        = 24  // that a function has of decoded parameters, and passes on to its callers
	TripDefaults     = 128 // that are kept of one literal
	TripContentDepth = 5   // of the search of a value for what its interfaces hold; each pointer, field and element is a level
	HarmlessTypes    = 4   // in a fact; past it, an exported type that no encoder objects to is a name alone
	HiddenTypes      = 32  // the same for one that is generic or not exported
	RouteSteps       = 8   // shown on the way to an encoder
	RepeatedPaths    = 200 // further paths to a culprit that is already named
	DormantSteps     = 32  // towards fields that nothing sets, which only sites lists
	NearSteps        = 3   // of a path; where there are too many conditions, one on a longer path goes first
	ShownUnknown     = 3   // parts that are listed for one call
	ShownSteps       = 50  // of a path
	ShownGaps        = 8   // interfaces of unknown content that are listed for one value
)
