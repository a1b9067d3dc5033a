package analyzer_test

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/serialvet/serialvet/analyzer"
)

func fixtures(t *testing.T) string {
	dir, err := filepath.Abs("../testdata")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// diagnosticsOf returns an analyzer that reports what the real one does but has no facts, which fixtures would have to spell out.
func diagnosticsOf(t *testing.T, settings analyzer.Settings) *analysis.Analyzer {
	inner, err := analyzer.New(settings)
	if err != nil {
		t.Fatal(err)
	}
	run := inner.Run
	inner.ResultType = reflect.TypeFor[[]analysis.Diagnostic]()
	inner.Run = func(pass *analysis.Pass) (any, error) {
		var said []analysis.Diagnostic
		collecting := *pass
		collecting.Report = func(d analysis.Diagnostic) { said = append(said, d) }
		_, err := run(&collecting)
		return said, err
	}
	return &analysis.Analyzer{
		Name: "fixture", Doc: "repeats serialvet", Requires: []*analysis.Analyzer{inner},
		Run: func(pass *analysis.Pass) (any, error) {
			for _, d := range pass.ResultOf[inner].([]analysis.Diagnostic) {
				pass.Report(d)
			}
			return nil, nil
		},
	}
}

func TestFixtures(t *testing.T) {
	settings := analyzer.Settings{Sink: []string{"directives/lib.Push:items:json"}}
	analysistest.Run(t, fixtures(t), diagnosticsOf(t, settings),
		"direct", "nodes", "decoding/...", "wrappers/...", "guards", "contents/...", "later/...", "recursion", "registry/...", "injected/...", "stored/...", "logs/...", "directives/...",
		"program/...", "database/models", "slots", "handover/...", "trip/...", "services/...", "origins/...", "replies", "named/...", "forced/...", "built/...", "meant/...", "waiting/...")
}

func TestStrict(t *testing.T) {
	analysistest.Run(t, fixtures(t), diagnosticsOf(t, analyzer.Settings{Strict: true}), "strict")
}

func TestWithoutLosses(t *testing.T) {
	analysistest.Run(t, fixtures(t), diagnosticsOf(t, analyzer.Settings{Loses: new(false)}), "quiet")
}

func TestFixes(t *testing.T) {
	analysistest.RunWithSuggestedFixes(t, fixtures(t), diagnosticsOf(t, analyzer.Settings{}), "fixes")
}

func TestWrongSettings(t *testing.T) {
	for want, settings := range map[string]analyzer.Settings{
		"the only log format is json": {Logs: "text"},
		"is not FUNC:PARAM:CODEC":     {Sink: []string{"queue.Push"}},
		"the codecs are json, gob":    {Sink: []string{"queue.Push:v:jsno"}},
		"is not FORK=ORIGINAL":        {Fork: []string{"example.com/yaml"}},
		"of a known library":          {Fork: []string{"example.com/yaml=example.com/other"}},
	} {
		if _, err := analyzer.New(settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("New(%+v) = %v, want an error with %q", settings, err, want)
		}
	}
}
