package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/link"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/solve"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// NewAnalyzer returns an analyzer whose flags write to config.
func NewAnalyzer(config *Config) *analysis.Analyzer {
	a := &analysis.Analyzer{
		Name:      "serialvet",
		Doc:       "report values that an encoder rejects or silently empties",
		URL:       "https://github.com/serialvet/serialvet",
		FactTypes: []analysis.Fact{new(summary.ObjectFact), new(summary.PackageFact)},
		Run: func(pass *analysis.Pass) (any, error) {
			if !ReadsCode(pass.Module, pass.Pkg.Path(), importPaths(pass.Pkg)) {
				passOnNotes(pass)
			} else if len(pass.Files) > 0 {
				newChecker(pass, config).run()
			}
			return nil, nil // hosts cache an error as success, or give up on all importers
		},
	}
	config.Bind(&a.Flags)
	return a
}

// A checker turns what reaches the encoders in one package into diagnostics.
type checker struct {
	pass       *analysis.Pass
	config     *Config
	directives *directive.Set
	index      *index.Index
	catalog    *catalog.Catalog
	shapes     *shape.Cache
	rules      []startedRule
	followed   map[*types.Named]bool
	forRules   *rule.Pass
	solution   *solve.Solution
	links      *link.Links
	// walker also knows what the exported fields of interface type hold.
	walker *culprit.Walker

	witnesses *witnesses
	lostWays  *lostWays
	errorUses *errorUses
	listings  *listings

	syntax      syntax
	evidence    map[summary.Site][]interp.Encode  // what callers show, by the call that they speak for
	columns     map[*interp.Encode][]rule.Arrival // the encoded parts of what goes to a database
	reports     []report.Fixable
	byPlace     map[place]int // into reports
	silenced    map[token.Pos][]finding.Silenced
	named       map[*types.Var]bool // the fields that a call's report names, or would but for an ignore directive
	diagnostics []diagnostic
}

// A diagnostic is what a host is given, with the same as data for the command.
type diagnostic struct {
	analysis.Diagnostic
	data finding.Finding
}

func newChecker(pass *analysis.Pass, config *Config) *checker {
	c := &checker{pass: pass, config: config, byPlace: map[place]int{}, silenced: map[token.Pos][]finding.Silenced{}}
	c.syntax = syntax{files: pass.Files, anchors: map[int]*anchor.File{}}
	c.named, c.followed = map[*types.Var]bool{}, map[*types.Named]bool{}
	c.witnesses, c.lostWays, c.errorUses, c.listings = newWitnesses(c), &lostWays{c}, &errorUses{c}, &listings{c}
	return c
}

func (c *checker) run() {
	pass, config := c.pass, c.config
	defer c.emit()
	defer func() {
		if cause := recover(); cause != nil {
			c.internalError(pass.Files[0].Name.Pos(), finding.Unfinished, "this package", fmt.Sprint(cause))
		}
	}()
	c.analyze()
	if config.Migrate {
		c.listChanges()
		return
	}
	c.gatherNeeds()

	arrivals := c.arrivals()
	c.showFlow(arrivals)
	c.checkArrivals(arrivals)
	c.markExposed(arrivals)
	c.checkPromises()
	c.checkNeeds()
	c.reportFindingsOfRules()
	for i, fixes := range report.Fixes(pass, c.reports, c.programFor(arrivals)) {
		d, data := c.reports[i].Diagnostic()
		d.SuggestedFixes = fixes
		c.diagnostics = append(c.diagnostics, diagnostic{d, data})
	}
	c.listUses(arrivals)
	c.checkDirectives(arrivals)
	for _, failure := range c.solution.Failures {
		c.internalError(failure.Decl.Object.Pos(), finding.Panic, shape.Name(pass.Pkg, failure.Decl.Object), failure.Panic)
	}
	var cutInFacts bound.Log
	c.exportFacts(&cutInFacts)
	if config.Sites {
		c.listings.listSites(arrivals)
		c.lostWays.listLostWays(arrivals)
		c.listings.listCuts(cutInFacts)
	}
	if config.Summaries {
		c.listings.listSummaries()
	}
}

// analyze follows the package's values: within its functions first, and then through its slots.
func (c *checker) analyze() {
	pass, config := c.pass, c.config
	c.directives = directive.Scan(pass, config.sinks())
	c.index = &index.Index{Fset: pass.Fset, Files: pass.Files, Pkg: pass.Pkg, Info: pass.TypesInfo}
	c.catalog = catalog.New(pass, catalog.Options{Migrating: config.Migrate, JSONLogs: config.Logs == "json", Forks: config.forks(), Directives: c.directives})
	c.shapes = solve.ShapesFor(c.catalog)
	c.startRules()

	options := culprit.Options{Env: c.catalog.Env(), Loses: config.WantsLosses(), Strict: config.Strict, Ignored: c.catalog.Ignored}
	options.Extra, options.Suspect = c.faultsInTypes(rule.Suspected), c.isFollowed
	c.solution = solve.Solve(c.catalog, c.index, c.shapes, culprit.NewWalker(options), c.watch())
	c.anchorRecords()
	c.links = link.Link(c.solution.Package, c.solution.Records, c.catalog.Chunks, c.catalog.Decoder, c.isMain())
	c.solution.Package.Walker.Forget() // only the facts ask it again, and of few types

	options.Extra, options.Suspect, options.Stored = c.faultsInTypes(rule.Established), nil, c.collected
	options.StoredAtHome = func(field *types.Var) bool { return c.catalog.Fact(field).Summary != "" }
	if !config.Strict {
		options.Unset = c.witnesses.isUnset
	}
	c.walker = culprit.NewWalker(options)
}

// collected returns all that is stored in an exported field of interface type, or nil if that is not known.
func (c *checker) collected(owner types.Type, field *types.Var) *value.Value {
	field = field.Origin()
	if !shape.IsCollected(field) {
		return nil
	}
	if field.Pkg() == c.pass.Pkg {
		return c.links.Collected(owner, field, nil)
	}
	// One that is rebuilt from a fact has no position, and its own fact is out of reach.
	if !field.Pos().IsValid() || c.index.Writers(field).Exposed {
		return nil
	}
	return c.links.Collected(owner, field, c.catalog.Stated(field))
}

func (c *checker) exportFacts(log *bound.Log) {
	c.witnesses.tellWitnesses()
	c.lostWays.tellLostWays()
	c.tellGenerated()
	c.tellUsualOutputs()
	c.tellForRules()
	c.catalog.TellInstalledLogs(c.index)
	c.catalog.TellTextLoggers(c.index)
	encoder := c.solution.Encoder(log)
	facts := c.solution.Facts(encoder)
	c.links.AddCollected(facts, encoder)
	c.catalog.AddNotes(facts)
	for obj, fact := range facts {
		if obj.Pkg() == c.pass.Pkg { // the methods and fields of `type Store other.Store` stay the other package's
			c.pass.ExportObjectFact(obj, &fact)
		}
	}
	chunks := c.links.Chunks(encoder, func(r *summary.Record) bool { return !c.isIgnored(r) })
	if text := c.catalog.Program.Text(log); text != "" || len(chunks) > 0 {
		c.pass.ExportPackageFact(&summary.PackageFact{Text: text, Chunks: chunks})
	}
}

// isIgnored reports whether a directive stands on the value that a record brings to a slot.
func (c *checker) isIgnored(r *summary.Record) bool {
	if c.config.Migrate || len(c.directives.Lines) == 0 || r.Kind == summary.Drains {
		return false
	}
	return r.Site.Pos.IsValid() && c.suppressed(c.syntax.locate(r.Site))
}

func (c *checker) internalError(pos token.Pos, kind finding.Kind, where, cause string) {
	message := fmt.Sprintf("serialvet: internal error in %s, which is not checked: %s; please report this bug", where, cause)
	c.diagnostics = append(c.diagnostics, diagnostic{analysis.Diagnostic{Pos: pos, Category: string(finding.Panic), Message: message}, finding.Finding{Kind: kind}})
}

func (c *checker) emit() {
	// Hosts parse files at once, so positions are in order only within a file.
	slices.SortStableFunc(c.diagnostics, func(a, b diagnostic) int {
		return cmp.Or(c.syntax.fileIndex(a.Pos)-c.syntax.fileIndex(b.Pos), int(a.Pos-b.Pos))
	})
	for _, s := range c.diagnostics {
		if c.config.Data {
			data, _ := json.Marshal(s.data) // it holds only strings and numbers
			s.Category = string(data)
		}
		c.pass.Report(s.Diagnostic)
	}
}
