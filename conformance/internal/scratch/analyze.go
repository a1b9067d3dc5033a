package scratch

import (
	"encoding/json"
	"fmt"
	"os"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/internal/check"
	"github.com/serialvet/serialvet/internal/finding"
)

// AnalysisTag is the build tag of files that the analyzer reads and the compiler is spared.
const AnalysisTag = "analysis"

// PanicCategory marks the diagnostic that stands for a panic in the analysis.
const PanicCategory = string(finding.Panic)

// A Report is one diagnostic.
type Report struct {
	finding.Finding
	File    string
	Line    int
	Message string
}

// Load reads the packages that the patterns match, with all their dependencies.
func (m Module) Load(patterns ...string) ([]*packages.Package, error) {
	loaded, err := packages.Load(&packages.Config{
		Mode:       packages.LoadAllSyntax | packages.NeedModule,
		Dir:        m.Dir,
		Env:        append(os.Environ(), "GOWORK=off"),
		BuildFlags: []string{"-tags=" + AnalysisTag},
	}, patterns...)
	if err != nil {
		return nil, err
	}
	for pkg := range packages.Postorder(loaded) {
		if len(pkg.Errors) > 0 {
			return nil, fmt.Errorf("loading %s: %w", pkg.PkgPath, pkg.Errors[0])
		}
	}
	return loaded, nil
}

// Analyze runs the analyzer, with its default settings, and returns the reports on these packages.
func Analyze(loaded []*packages.Package) ([]Report, error) {
	return AnalyzeWith(check.Default(), loaded)
}

// AnalyzeWith is like Analyze with other settings.
func AnalyzeWith(config check.Config, loaded []*packages.Package) ([]Report, error) {
	config.Data = true
	graph, err := checker.Analyze([]*analysis.Analyzer{check.NewAnalyzer(&config)}, loaded, nil)
	if err != nil {
		return nil, err
	}
	var reports []Report
	for _, action := range graph.Roots {
		if action.Err != nil {
			return nil, action.Err
		}
		for _, d := range action.Diagnostics {
			at := action.Package.Fset.Position(d.Pos)
			report := Report{File: at.Filename, Line: at.Line, Message: d.Message}
			if err := json.Unmarshal([]byte(d.Category), &report.Finding); err != nil {
				return nil, fmt.Errorf("the data of %q: %w", d.Message, err)
			}
			reports = append(reports, report)
		}
	}
	return reports, nil
}
