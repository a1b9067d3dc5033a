package check

import (
	"encoding/json"
	"fmt"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/summary"
)

// NewAnalyzer returns an analyzer whose flags write to config.
func NewAnalyzer(config *Config) *analysis.Analyzer {
	a := &analysis.Analyzer{
		Name:      "serialvet",
		Doc:       "report values that an encoder rejects or silently empties",
		URL:       "https://github.com/serialvet/serialvet",
		FactTypes: []analysis.Fact{new(summary.ObjectFact), new(summary.PackageFact)},
		Run: func(pass *analysis.Pass) (any, error) {
			run(pass, config)
			return nil, nil // hosts cache an error as success, or give up on all importers
		},
	}
	config.Bind(&a.Flags)
	return a
}

// A checker turns what flow found in one package into diagnostics.
type checker struct {
	pass       *analysis.Pass
	config     *Config
	directives *directive.Set
	flow       *flow.Package
	walker     *culprit.Walker
	syntax
	reports []report.Fixable
	said    []said
}

// said is a diagnostic with its data.
type said struct {
	analysis.Diagnostic
	data finding.Finding
}

func run(pass *analysis.Pass, config *Config) {
	if len(pass.Files) == 0 {
		return
	}
	c := &checker{pass: pass, config: config}
	defer c.emit()
	defer func() {
		if cause := recover(); cause != nil {
			message := fmt.Sprintf("serialvet could not finish this package, which is a bug in serialvet: %v", cause)
			c.said = append(c.said, said{analysis.Diagnostic{Pos: pass.Files[0].Name.Pos(), Message: message}, finding.Finding{Kind: finding.Unfinished}})
		}
	}()
	c.directives = directive.Scan(pass, config.sinks())
	c.flow = flow.Analyze(pass, flow.Options{
		Loses: config.Loses, Strict: config.Strict, JSONLogs: config.Logs == "json",
		Forks: config.forks(), Directives: c.directives,
	})
	c.walker = c.flow.Walker()
	c.gatherRegistry()

	encodes := c.flow.Encodes()
	c.checkEncodes(encodes)
	c.checkPromises()
	c.checkNeeds()
	for i, fixes := range report.Fixes(pass, c.reports) {
		d, data := c.reports[i].Diagnostic()
		d.SuggestedFixes = fixes
		c.said = append(c.said, said{d, data})
	}
	c.checkDirectives()
	if config.Sites {
		c.listSites(encodes)
	}
	if fact := c.flow.Program.Fact(); fact != nil {
		pass.ExportPackageFact(fact)
	}
}

func (c *checker) problem(p directive.Problem) {
	c.said = append(c.said, said{analysis.Diagnostic{Pos: p.Pos, Message: p.Message}, finding.Finding{Kind: finding.Directive}})
}

func (c *checker) checkDirectives() {
	for _, p := range c.directives.Problems {
		c.problem(p)
	}
	for _, line := range c.directives.Lines {
		if c.config.Strict && !line.Used {
			c.problem(directive.Problem{Pos: line.Comment.Pos(), Message: "this //serialvet:ignore suppresses nothing; remove it"})
		}
	}
}

func (c *checker) emit() {
	// Hosts parse files at once, so positions are in order only within a file.
	slices.SortStableFunc(c.said, func(a, b said) int {
		if files := c.fileIndex(a.Pos) - c.fileIndex(b.Pos); files != 0 {
			return files
		}
		return int(a.Pos - b.Pos)
	})
	for _, s := range c.said {
		if c.config.Data {
			data, _ := json.Marshal(s.data) // it holds only strings and numbers
			s.Category = string(data)
		}
		c.pass.Report(s.Diagnostic)
	}
}
