package tagged_test

import (
	"go/types"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/serialvet/serialvet/analyzer"
)

// withoutFacts returns the analyzer for one package at a time, so that fixtures need not spell out its facts.
func withoutFacts(t *testing.T, settings analyzer.Settings) *analysis.Analyzer {
	inner, err := analyzer.New(settings)
	if err != nil {
		t.Fatal(err)
	}
	return &analysis.Analyzer{Name: "fixture", Doc: "serialvet without facts", Run: func(pass *analysis.Pass) (any, error) {
		alone := *pass
		alone.ExportObjectFact = func(types.Object, analysis.Fact) {}
		alone.ExportPackageFact = func(analysis.Fact) {}
		return inner.Run(&alone)
	}}
}

func TestFixtures(t *testing.T) {
	analysistest.Run(t, analysistest.TestData(), withoutFacts(t, analyzer.Settings{}), "private", "program")
}

func TestStrictNeedsNoHandOver(t *testing.T) {
	analysistest.Run(t, analysistest.TestData(), withoutFacts(t, analyzer.Settings{Strict: true}), "declared")
}

func TestFixCoversEachTag(t *testing.T) {
	analysistest.RunWithSuggestedFixes(t, analysistest.TestData(), withoutFacts(t, analyzer.Settings{Strict: true}), "fixes")
}
