package tagged_test

import (
	"go/types"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/serialvet/serialvet/analyzer"
)

// withoutFacts returns the analyzer for one package at a time, so that fixtures need not spell out its facts.
func withoutFacts() *analysis.Analyzer {
	return &analysis.Analyzer{Name: "fixture", Doc: "serialvet without facts", Run: func(pass *analysis.Pass) (any, error) {
		alone := *pass
		alone.ExportObjectFact = func(types.Object, analysis.Fact) {}
		alone.ExportPackageFact = func(analysis.Fact) {}
		return analyzer.Analyzer.Run(&alone)
	}}
}

func TestFixtures(t *testing.T) {
	analysistest.Run(t, analysistest.TestData(), withoutFacts(), "declared", "private", "program")
}

func TestFixCoversEachTag(t *testing.T) {
	analysistest.RunWithSuggestedFixes(t, analysistest.TestData(), withoutFacts(), "fixes")
}
