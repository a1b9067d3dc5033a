package analyzer_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/check"
	"github.com/serialvet/serialvet/internal/finding"
)

// outcome is what one analysis of the fixtures says.
type outcome struct {
	findings map[string]bool // by position
	unseen   int             // the calls and places that count as not seen
}

func analyzeForCommand(t *testing.T, loaded []*packages.Package) outcome {
	config := check.Default()
	config.Data, config.Sites = true, true
	graph, err := checker.Analyze([]*analysis.Analyzer{check.NewAnalyzer(&config)}, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	said := outcome{findings: map[string]bool{}}
	for _, root := range graph.Roots {
		for _, d := range root.Diagnostics {
			var data finding.Finding
			if err := json.Unmarshal([]byte(d.Category), &data); err != nil {
				t.Fatal(err)
			}
			switch {
			case data.Kind == finding.Panic:
				t.Error(d.Message)
			case len(data.Culprits) > 0:
				said.findings[root.Package.Fset.Position(d.Pos).String()] = true
			case !data.Uncounted:
				said.unseen += len(data.Unknown)
			}
		}
	}
	return said
}

func TestNoBoundLosesAFindingInSilence(t *testing.T) {
	loaded := loadFixtures(t, "wrappers/...", "contents/...", "later/...", "injected/...", "stored/...", "slots", "services/...", "logs/...", "recursion")
	usual, felt := analyzeForCommand(t, loaded), 0
	bound.WithEachLowered(1, func(name string) {
		lowered := analyzeForCommand(t, loaded)
		var lost []string
		for place := range usual.findings {
			if !lowered.findings[place] {
				lost = append(lost, place)
			}
		}
		if len(lost) == 0 {
			return
		}
		felt++
		if lowered.unseen <= usual.unseen {
			t.Errorf("a lower bound on %s loses %d findings, as at %s, and counts no more as not seen", name, len(lost), slices.Min(lost))
		}
	})
	if felt == 0 {
		t.Error("no lower bound lost any finding, so nothing was tested")
	}
}

func loadFixtures(t *testing.T, patterns ...string) []*packages.Package {
	env := append(os.Environ(), "GOPATH="+fixtures(t), "GO111MODULE=off", "GOWORK=off")
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: fixtures(t), Env: env}, patterns...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the fixtures do not load: %v", err)
	}
	return loaded
}
