package conformance

import (
	"cmp"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/flowgen"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
	"github.com/serialvet/serialvet/internal/testrounds"
)

var (
	programCount = flag.Int("programs", 0, "how many programs TestFlow generates for each set of steps, if not the usual number")
	onlySteps    = flag.String("steps", "", "build programs only from the steps whose names match this regular expression")
	showMisses   = flag.Bool("misses", false, "also show the shortest failing programs that the analyzer passes")
	update       = flag.Bool("update", false, "write the lists of known misses anew, from the many programs")
)

// TestFlow compares the analyzer with a real run of generated programs.
func TestFlow(t *testing.T) {
	t.Run("basic", func(t *testing.T) {
		testFlow(t, flowgen.Set{Steps: flowgen.Basic, Most: 4}, 600, 2000)
	})
	t.Run("layered", func(t *testing.T) {
		testFlow(t, flowgen.Set{Steps: flowgen.Layered, Most: 2, Filler: flowgen.Basic}, 250, 750)
	})
}

func testFlow(t *testing.T, set flowgen.Set, few, many int) {
	count := cmp.Or(*programCount, testrounds.Count(few, many))
	if *update {
		count = many
	}
	wanted, err := regexp.Compile(*onlySteps)
	must(t, err)
	unwanted := func(s flowgen.Step) bool { return !wanted.MatchString(s.Name) }
	set.Steps = slices.DeleteFunc(slices.Clone(set.Steps), unwanted)
	set.Filler = slices.DeleteFunc(slices.Clone(set.Filler), unwanted)
	if len(set.Steps) == 0 {
		t.Skip("-steps matches no step of this set")
	}
	programs := make([]flowgen.Program, count)
	for i := range programs {
		programs[i] = set.Generate(scratch.Path, *seed, i)
	}
	module, err := scratch.NewModule(filepath.Join(cmp.Or(*keep, t.TempDir()), filepath.Base(t.Name())))
	must(t, err)
	results := runFlows(t, module, programs)
	slices.SortStableFunc(results, func(a, b flowResult) int { return len(a.Steps) - len(b.Steps) })

	var failing, falseAlarms, misses []flowResult
	for _, r := range results {
		fails := r.failure != ""
		switch {
		case r.Alone && fails == r.Steps[0].NearMiss, strings.Contains(r.failure, "runtime error"):
			t.Errorf("a step does not act as it is declared to: %s", r)
		case fails && !r.caught():
			misses = append(misses, r)
		case !fails && len(r.reports) > 0:
			falseAlarms = append(falseAlarms, r)
		}
		if fails {
			failing = append(failing, r)
		}
	}
	t.Logf("seed %d, %d programs: %d fail, of which %d are caught; %d are fine, of which %d draw a false alarm",
		*seed, len(results), len(failing), len(failing)-len(misses), len(results)-len(failing), len(falseAlarms))
	// Another seed or choice of steps gives other chains than those that the lists are of.
	if *seed == testrounds.UsualSeed && *onlySteps == "" && count <= many {
		checkMisses(t, misses, count)
	}
	if len(falseAlarms) > 0 {
		t.Fail()
		showPrograms(t, "false alarm", falseAlarms)
	}
	if *showMisses {
		showPrograms(t, "miss", misses)
	}
}

// showPrograms lists the chains of all programs, and the source of the first few.
func showPrograms(t *testing.T, what string, results []flowResult) {
	var list strings.Builder
	for _, r := range results {
		fmt.Fprintf(&list, "\n%5d %s", r.index, r.chain())
	}
	t.Logf("each %s:%s", what, &list)
	for _, r := range results[:min(len(results), *shown)] {
		t.Logf("%s: %s", what, r)
	}
}
