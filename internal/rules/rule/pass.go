package rule

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A Pass is what the analysis of one package offers to a rule.
type Pass struct {
	Analysis *analysis.Pass
	// Index tells what syntax alone shows.
	Index *index.Index
	// Catalog has the notes of the imports, and takes this package's.
	Catalog *catalog.Catalog
	Shapes  *shape.Cache
	Strict  bool
	// Flow is nil until the package's values have been followed.
	Flow *Flow

	shared []any
}

// Shared returns the state that the rules of one package have in common, which the first of them makes.
func Shared[T any](p *Pass, start func(*Pass) *T) *T {
	for _, state := range p.shared {
		if found, ok := state.(*T); ok {
			return found
		}
	}
	state := start(p)
	p.shared = append(p.shared, state)
	return state
}

// NameAround returns the name of the declaration that a position lies in, or "".
func (p *Pass) NameAround(pos token.Pos) string {
	if d := p.Index.DeclAround(pos); d != nil {
		return shape.Name(p.Index.Pkg, d.Object)
	}
	return ""
}

// A Flow is where the values of one package go.
type Flow struct {
	// Arrivals are the values that reach an encoder or a decoder.
	Arrivals []Arrival
	Walker   *culprit.Walker
	// Summary returns what a function of any package does, or nil.
	Summary func(types.Object) *summary.Summary
	// IsStoredIn reports whether any record in view puts something into a field.
	IsStoredIn func(owner types.Type, field *types.Var) bool
	// PlaceOfValue and PlaceOfNode name a place of this package for a finding that an importer may make. An ignore there then counts as used.
	PlaceOfValue func(Arrival) Place
	PlaceOfNode  func(ast.Node) Place
}

// A Place is an expression as a note can name it.
type Place struct {
	Anchor anchor.Anchor `json:"anchor,omitempty"`
	// Doing starts the message of a finding there.
	Doing string `json:"doing,omitempty"`
	// Ignored says that a directive stands there.
	Ignored bool `json:"ignored,omitempty"`
}

// An Arrival is a value that reaches an encoder or a decoder.
type Arrival struct {
	*interp.Encode
	// InTextLog says that the encoder is that of a logger which is not known to write JSON.
	InTextLog bool
	// Anchor names the call that has the value, if that lies in another package.
	Anchor anchor.Anchor
}

// Hooks are how a rule takes part. Each may be nil. They stand in the order in which they are first called.
type Hooks struct {
	// Interpret returns the declarations that Watch must see, whether or not they lead to an encoder.
	Interpret func() []*index.Decl
	// Watch is shown each store of the functions that are interpreted.
	Watch interp.Watcher
	// Follows reports whether values of a type must be followed through slots, though no codec objects to it.
	Follows func(*types.Named) bool
	// InType returns faults in the fields of a type, given what a codec does with it. They are reported wherever a value of it arrives.
	InType func(t types.Type, c *codec.Codec, look codec.Node, knowledge Knowledge) []culprit.Extra
	// AtArrival returns further culprits of one value.
	AtArrival func(Arrival) []culprit.Culprit
	// Weigh says what shows that one of the rule's own culprits occurs.
	Weigh func(Arrival, culprit.Culprit) Evidence
	// Findings returns those that stand elsewhere than on an arrival, such as on a declaration.
	Findings func() []Finding
	// Tell gives the Catalog the notes that importers need.
	Tell func()
}

// Knowledge says how much InType may rely on.
type Knowledge uint8

// The degrees of knowledge.
const (
	// Suspected is while values are followed. A fault that is not suspected then may go unnoticed later.
	Suspected Knowledge = iota
	// Established is afterwards. These faults are reported.
	Established
	// Conceivable is for any program that may import the package. It decides whether an ignore directive can have a use.
	Conceivable
)

// Evidence is what a rule knows of whether one of its culprits occurs. The zero Evidence leaves that to the stores into the field.
type Evidence struct {
	// Absent says that it does not, and Witnessed that it may.
	Absent, Witnessed bool
	// Field and Function name the store that witnesses it, if that is not in the function of the arrival.
	Field, Function string
	// OnlyOnTheWay says that a store witnesses it only if that is seen to reach the arrival.
	OnlyOnTheWay bool
}

// A Finding is a culprit with a place of its own.
type Finding struct {
	Pos, End token.Pos
	// In is the declaration that it lies in, and Doing starts its message, as in "encoding Job".
	In, Doing string
	Culprit   culprit.Culprit
	// Worded stands for the Culprit if another package has found it.
	Worded finding.Culprit
	// Origin is the place to mend, if that lies in another package. The command moves the finding there, and keeps Pos as the wiring.
	Origin Place
}

// LeaveOut returns the remedy of leaving a field out under some encoders.
func LeaveOut(codecs ...*codec.Codec) string {
	var tags string
	for _, c := range codecs {
		if c.Tag == "" {
			return "unexport the field, or encode a struct that lacks it"
		}
		tags += c.Tag + `:"-" `
	}
	return "tag the field " + tags + "to leave it out"
}
