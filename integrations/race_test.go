package integrations

import (
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/analyzer"
)

// TestManyPackagesAtOnce shares one analyzer, its types and its facts among goroutines,
// as golangci-lint and gopls do. CI also runs it under the race detector.
func TestManyPackagesAtOnce(t *testing.T) {
	p := newProject(t)
	loaded, err := packages.Load(&packages.Config{Dir: string(p), Mode: packages.LoadAllSyntax | packages.NeedModule, Tests: true}, "./...")
	if err != nil {
		t.Fatal(err)
	}
	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() {
			graph, err := checker.Analyze([]*analysis.Analyzer{analyzer.Analyzer}, loaded, nil)
			if err != nil {
				t.Error(err)
				return
			}
			var reports []report
			for _, action := range graph.Roots {
				for _, d := range action.Diagnostics {
					at := action.Package.Fset.Position(d.Pos)
					file, _ := filepath.Rel(string(p), at.Filename) // a wrong name matches no mark
					reports = append(reports, report{filepath.ToSlash(file), at.Line, at.Column, d.Message})
				}
			}
			checkMarks(t, p, slices.Compact(sorted(reports)))
		})
	}
	runs.Wait()
}
