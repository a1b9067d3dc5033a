// Package catalog knows what is stated of the objects that one package uses, by a model, a directive or a fact,
// and what its imports tell of the program's settings.
//
// It infers nothing.
package catalog

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/typename"
)

// Options are the settings that a Catalog reads.
type Options struct {
	JSONLogs   bool // every logger of unknown format writes JSON
	Migrating  bool // the differences from encoding/json/v2 take the place of the faults
	Forks      []model.Fork
	Directives *directive.Set
}

// A Catalog serves one package.
type Catalog struct {
	// Own says that the package belongs to a module that is worked on, and not to a dependency.
	Own     bool
	Models  *model.Table
	Decoder *summary.Decoder
	// Program is what is known of the whole program here. The package's analysis adds to it.
	Program summary.Program
	// Chunks are the records of the packages in view, in the order of their paths.
	Chunks []summary.Chunk
	// Encoders are the imported dependencies in which some method encodes an argument.
	Encoders []*types.Package

	pass    *analysis.Pass
	options Options
	entries map[types.Object]*entry
	// notes holds what is noted of the package's own objects.
	notes map[types.Object][]summary.Note
	// inTests holds what only test files switch off.
	inTests summary.Notes
	// settings holds the first use of each switch, by its name.
	settings map[string]token.Pos
	setup    logSetup
}

type entry struct {
	fact summary.ObjectFact
	rows []model.Row

	read    bool
	summary *summary.Summary
}

var blank = &entry{read: true}

// New reads the facts of a package's imports.
func New(pass *analysis.Pass, options Options) *Catalog {
	c := &Catalog{
		Own: IsWorkedOn(pass.Module, pass.Pkg.Path()), Models: model.NewTable(options.Forks), Decoder: summary.NewDecoder(pass.Pkg),
		pass: pass, options: options, entries: map[types.Object]*entry{}, setup: logSetup{json: map[types.Object][]string{}},
		notes: map[types.Object][]summary.Note{}, settings: map[string]token.Pos{},
	}
	if !c.Own && pass.Module != nil {
		c.Program.Module = pass.Module.Path
	}
	if model.BuildsJSONOnV2(pass.Pkg) {
		c.Program.Add(summary.Note{Topic: summary.JSONOnV2})
	}
	told := map[string][]summary.Note{}
	for _, pkg := range pass.Pkg.Imports() {
		var fact summary.PackageFact
		if !pass.ImportPackageFact(pkg, &fact) {
			continue
		}
		c.Chunks = append(c.Chunks, fact.Chunks...)
		if _, absorbed := told[fact.Text]; !absorbed && fact.Text != "" {
			told[fact.Text] = c.Program.Absorb(fact.Text)
		}
		if slices.ContainsFunc(told[fact.Text], func(n summary.Note) bool { return n.Topic == summary.Encoding }) {
			c.Encoders = append(c.Encoders, pkg)
		}
	}
	c.Program.TidyNeeds()
	slices.SortStableFunc(c.Chunks, func(a, b summary.Chunk) int { return cmp.Compare(a.Package, b.Package) })
	c.Chunks = slices.CompactFunc(c.Chunks, func(a, b summary.Chunk) bool { return a.Package == b.Package })
	return c
}

// IsWorkedOn reports whether a package's module has no version, or is replaced by a folder.
func IsWorkedOn(m *analysis.Module, path string) bool {
	if m == nil || slices.Contains([]string{"", "std", "cmd"}, m.Path) { // hosts name no module for what comes with Go, nor under GOPATH
		return !typename.IsStandard(path)
	}
	return m.Version == "" || m.Replace != nil && m.Replace.Version == ""
}

func (c *Catalog) entry(obj types.Object) *entry {
	if e := c.entries[obj]; e != nil {
		return e
	}
	found := entry{rows: c.Models.Of(obj.Pkg()).Rows[obj]}
	if declared := c.options.Directives.Sinks[obj]; len(declared) > 0 {
		found.rows = nil
		for _, d := range declared {
			found.rows = append(found.rows, d.Row(obj))
		}
	}
	e := blank
	imported := obj.Pkg() != nil && obj.Pkg() != c.pass.Pkg
	if imported && c.pass.ImportObjectFact(obj, &found.fact) || len(found.rows) > 0 {
		e = new(found)
	}
	c.entries[obj] = e
	return e
}

// Fact returns what another package tells of one of its objects.
func (c *Catalog) Fact(obj types.Object) summary.ObjectFact { return c.entry(obj).fact }

// IsActive reports whether code that uses an object is known to be able to reach an encoder through it.
func (c *Catalog) IsActive(obj types.Object) bool {
	if obj.Pkg() == c.pass.Pkg && len(c.options.Directives.Sinks) == 0 {
		return false
	}
	e := c.entry(obj)
	return e.fact.Active || len(e.rows) > 0
}

// Stated returns the summary of an object that is not inferred here, or nil.
func (c *Catalog) Stated(obj types.Object) *summary.Summary {
	if fn, ok := obj.(*types.Func); ok && c.Decoder.Methods[fn] != nil {
		return c.Decoder.Methods[fn]()
	}
	e := c.entry(obj)
	if e.read {
		return e.summary
	}
	e.read = true
	if len(e.rows) > 0 {
		e.summary = model.Compile(obj, e.rows)
		c.markDependency(e.summary)
	} else if e.fact.Summary != "" {
		e.summary = c.Decoder.Decode(e.fact.Summary)
	}
	return e.summary
}

// markDependency changes the library of a call that a dependency makes, under a migration. Its users cannot switch that call.
func (c *Catalog) markDependency(s *summary.Summary) {
	if !c.options.Migrating || c.Own {
		return
	}
	for i := range s.Holes {
		if s.Holes[i].Library == model.StandardJSON {
			s.Holes[i].Library += " in a dependency"
		}
	}
}

// Ignored reports whether a directive leaves a field or type out.
func (c *Catalog) Ignored(obj types.Object) bool {
	if c.options.Migrating {
		return false // a fault that is meant today says nothing of what would change
	}
	if obj.Pkg() == c.pass.Pkg {
		return c.options.Directives.Ignored[obj]
	}
	return c.Decoder.Ignored[obj] || !shape.InStandard(obj) && c.Fact(obj).Ignored
}

// AddDirectives adds what the package's directives say to the facts of its objects.
func (c *Catalog) AddDirectives(facts map[types.Object]summary.ObjectFact, encoder summary.Encoder) {
	for obj := range c.options.Directives.Sinks {
		if obj.Pkg() == c.pass.Pkg {
			facts[obj] = summary.ObjectFact{Summary: encoder.Encode(c.Stated(obj)), Active: true}
		}
	}
	for obj := range c.options.Directives.Ignored {
		fact := facts[obj]
		fact.Ignored = true
		facts[obj] = fact
	}
}

// Env returns what the codecs need to know of the program.
func (c *Catalog) Env() codec.Env {
	return codec.Env{JSONOnV2: c.Program.HasAny(summary.JSONOnV2), Migrating: c.options.Migrating}
}

// IsStandard reports whether a package, whose module may be nil, is one of the standard library.
func IsStandard(m *analysis.Module, path string) bool {
	return !IsWorkedOn(m, path) && typename.IsStandard(path)
}

// IsStandard is the function of that name for the Catalog's package.
func (c *Catalog) IsStandard() bool { return IsStandard(c.pass.Module, c.pass.Pkg.Path()) }

// InModule reports whether the author of the analyzed package can edit another one, which may be nil.
// Where the host names no module, that is any but the standard ones.
func InModule(pass *analysis.Pass, pkg *types.Package) bool {
	switch {
	case pkg == nil || pkg == pass.Pkg:
		return pkg != nil
	case pass.Module == nil || pass.Module.Path == "":
		return !typename.IsStandard(pkg.Path())
	}
	return strings.HasPrefix(pkg.Path()+"/", pass.Module.Path+"/")
}

// InModule is the function of that name for the Catalog's package.
func (c *Catalog) InModule(pkg *types.Package) bool { return InModule(c.pass, pkg) }
