// Package flow finds the values that reach a sink, and sums up functions as facts.
//
// It is modular, like vet's printf check: a function is interpreted once, over go/ssa, with its
// parameters as unknowns, and callers apply its summary. It knows no encoder's rules, and words no message.
package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/sink"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/typename"
	"github.com/serialvet/serialvet/internal/value"
)

// Options are the settings that flow reads.
type Options struct {
	Loses, Strict bool
	JSONLogs      bool // every logger of unknown format writes JSON
	Forks         []sink.Fork
	Directives    *directive.Set
}

// An Encode is a value that reaches an encoder.
type Encode struct {
	Site summary.Site
	// Function is the declaration that holds the site.
	Function string
	Query    culprit.Query
	// Prefix leads from the argument to the value.
	Prefix culprit.Path
	Route  []string
	Target summary.Target
	// Unread says that nothing reads what a decoder fills.
	Unread bool
	// IfLogsAreJSON says that the logger's format is taken from elsewhere in the program.
	IfLogsAreJSON bool
	// Marshaler is the marshaler or unmarshaler that holds the site, if any.
	Marshaler *types.Func
	// Reenters is the marshaler that holds the site, if the encoder calls it again on the same value.
	Reenters *types.Func

	unit     *unit
	passesOn bool // a part of it comes from the callers
	when     value.When
}

// A Package is the analysis of one package.
type Package struct {
	// Program is what is known of the whole program here. It is the caller's to complete and export.
	Program summary.Program

	pass    *analysis.Pass
	options Options
	own     bool // it belongs to a module that is being worked on, not to a dependency
	sinks   *sink.Table
	walker  *culprit.Walker
	decoder *summary.Decoder
	// inView holds Program, and then what the direct imports in other modules know.
	inView []*summary.Program

	index
	schedule
	builder
	shapes
	rich       richErrors
	objects    map[types.Object]*object
	functions  map[types.Object]*summary.Function
	places     map[*types.Var]*place
	stores     map[string]*value.Value
	registrars []types.Object // the imported functions in use that register types with gob
	untracked  []string       // fields with too many stores to follow
	injected   map[summary.Method]*summary.Summary
	methods    []implementation
}

// Analyze follows the values of one package, and exports the facts of its objects.
func Analyze(pass *analysis.Pass, options Options) *Package {
	p := &Package{
		pass: pass, options: options,
		own:       !typename.IsStandard(pass.Pkg.Path()) && (pass.Module == nil || pass.Module.Version == ""),
		sinks:     sink.NewTable(options.Forks),
		decoder:   summary.NewDecoder(pass.Pkg),
		rich:      richErrors{},
		objects:   map[types.Object]*object{},
		functions: map[types.Object]*summary.Function{},
		places:    map[*types.Var]*place{},
	}
	p.readProgram()
	p.walker = culprit.NewWalker(p.walkerOptions())
	if !p.sinks.Modelled(pass.Pkg) {
		p.seed()
		p.settle()
		p.export()
		p.builder = builder{}
	}
	return p
}

func (p *Package) readProgram() {
	if p.pass.Module != nil {
		p.Program.Module = p.pass.Module.Path
	}
	if p.pass.Pkg.Path() == "encoding/json" {
		p.Program.JSONOnV2 = p.pass.Pkg.Scope().Lookup("Options") != nil
	}
	p.inView = []*summary.Program{&p.Program}
	var seen []string
	for _, pkg := range p.pass.Pkg.Imports() {
		var fact summary.PackageFact
		if p.pass.ImportPackageFact(pkg, &fact) && !slices.Contains(seen, fact.Text) {
			seen = append(seen, fact.Text)
			if from := p.Program.Absorb(&fact); from.Module != p.Program.Module {
				p.inView = append(p.inView, &from)
			}
		}
	}
	p.Program.Tidy()
}

func (p *Package) walkerOptions() culprit.Options {
	return culprit.Options{
		Env:   codec.Env{JSONOnV2: p.Program.JSONOnV2},
		Loses: p.options.Loses, Strict: p.options.Strict, Ignored: p.ignored,
	}
}

// Walker returns a walker that also knows what the fields of interface type hold.
func (p *Package) Walker() *culprit.Walker {
	options := p.walkerOptions()
	options.Stored = p.storedIfClosed
	return culprit.NewWalker(options)
}

// Encodes returns the values that reach an encoder in this package, in the order of their declarations.
func (p *Package) Encodes() []Encode {
	var all []Encode
	for _, u := range p.units {
		all = append(all, u.out.encodes...)
	}
	return all
}

// Failures returns the declarations that could not be analyzed, with the cause.
func (p *Package) Failures() []directive.Problem {
	var all []directive.Problem
	for _, u := range p.units {
		if u.failure != "" {
			all = append(all, directive.Problem{Pos: u.node.Pos(), Message: u.failure})
		}
	}
	return all
}
