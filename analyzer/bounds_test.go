package analyzer_test

import (
	"cmp"
	"encoding/json"
	"maps"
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
	findings map[string]string // by position: the function that calls the encoder
	unseenIn map[string]bool   // the functions with a call that counts as not seen
	unseen   map[string]bool   // what counts as not seen, by position, path and reason
}

func analyzeForCommand(t *testing.T, loaded []*packages.Package) outcome {
	config := check.Default()
	config.Data, config.Sites = true, true
	graph, err := checker.Analyze([]*analysis.Analyzer{check.NewAnalyzer(&config)}, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	said := outcome{findings: map[string]string{}, unseenIn: map[string]bool{}, unseen: map[string]bool{}}
	for _, root := range graph.Roots {
		for _, d := range root.Diagnostics {
			var data finding.Finding
			if err := json.Unmarshal([]byte(d.Category), &data); err != nil {
				t.Fatal(err)
			}
			place := root.Package.Fset.Position(d.Pos).String()
			function := root.Package.Name + "." + data.Function
			switch {
			case data.Kind == finding.Panic:
				t.Error(d.Message)
			case len(data.Culprits) > 0:
				said.findings[place] = cmp.Or(data.Link.EncodedIn, function)
			case !data.Uncounted:
				for _, unknown := range data.Unknown {
					said.unseen[place+" "+unknown.Path+" "+unknown.Reason] = true
					said.unseenIn[function] = true
				}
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
		lost := missingFrom(lowered.findings, usual.findings)
		if len(lost) == 0 {
			return
		}
		felt++
		lost = slices.DeleteFunc(lost, func(place string) bool { return lowered.unseenIn[usual.findings[place]] })
		if len(lost) > 0 && len(missingFrom(usual.unseen, lowered.unseen)) == 0 {
			t.Errorf("a lower bound on %s loses %d findings, as at %s, and neither their encode calls nor anything new counts as not seen", name, len(lost), slices.Min(lost))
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

// missingFrom returns the members of all that set lacks.
func missingFrom[V comparable](set, all map[string]V) []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(all)), func(member string) bool {
		_, has := set[member]
		return has
	})
}
