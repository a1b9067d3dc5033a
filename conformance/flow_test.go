package conformance

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/flowgen"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
)

var (
	programCount = flag.Int("programs", 0, "how many programs TestFlow generates for each set of steps, if not the usual number")
	onlySteps    = flag.String("steps", "", "build programs only from the steps whose names match this regular expression")
	showMisses   = flag.Bool("misses", false, "also show the shortest failing programs that the analyzer passes")
)

// flowFloors holds, for each kind of step, the least percentage of the failing programs with it that must be caught.
var flowFloors = map[string]int{
	"boundary": 97, "channel": 95, "closure": 96, "envelope": 96, "field": 95, "generic": 93, "guard": 95,
	"interface": 95, "map": 96, "methodvalue": 97, "overwrite": 97, "slice": 95, "strip": 92, "wrapper": 96,

	"bus": 78, "cache": 90, "context": 90, "error": 90, "handlers": 90, "inject": 90,
	"option": 90, "queue": 90, "reflection": 90, "registry": 90, "slog": 90, "syncmap": 90,
}

// TestFlow compares the analyzer with a real run of generated programs.
func TestFlow(t *testing.T) {
	t.Run("basic", func(t *testing.T) {
		testFlow(t, flowgen.Set{Steps: flowgen.Basic, Most: 4}, 2000)
	})
	t.Run("layered", func(t *testing.T) {
		testFlow(t, flowgen.Set{Steps: flowgen.Layered, Most: 2, Filler: flowgen.Basic}, 750)
	})
}

func testFlow(t *testing.T, set flowgen.Set, usualCount int) {
	wanted, err := regexp.Compile(*onlySteps)
	must(t, err)
	unwanted := func(s flowgen.Step) bool { return !wanted.MatchString(s.Name) }
	set.Steps = slices.DeleteFunc(slices.Clone(set.Steps), unwanted)
	set.Filler = slices.DeleteFunc(slices.Clone(set.Filler), unwanted)
	if len(set.Steps) == 0 {
		t.Skip("-steps matches no step of this set")
	}
	programs := make([]flowgen.Program, cmp.Or(*programCount, usualCount))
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
	t.Logf("%d programs: %d fail, of which %d are caught; %d are fine, of which %d draw a false alarm",
		len(results), len(failing), len(failing)-len(misses), len(results)-len(failing), len(falseAlarms))
	// A share of few programs, or of other chains, says little about a floor.
	checkShares(t, set, failing, *onlySteps == "" && len(programs) >= usualCount)
	if len(falseAlarms) > 0 {
		t.Fail()
		showPrograms(t, "false alarm", falseAlarms)
	}
	if *showMisses {
		showPrograms(t, "miss", misses)
	}
}

// checkShares states how many of the failing programs with each kind of step are caught.
func checkShares(t *testing.T, set flowgen.Set, failing []flowResult, holdFloors bool) {
	kinds := map[string]bool{}
	for _, step := range set.Steps {
		kinds[step.Kind()] = true
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		var caught, total int
		var missedAlone []string
		for _, r := range failing {
			if !slices.ContainsFunc(r.Steps, func(s flowgen.Step) bool { return s.Kind() == kind }) {
				continue
			}
			total++
			if r.caught() {
				caught++
			} else if r.Alone {
				missedAlone = append(missedAlone, r.chain())
			}
		}
		share := 100 * caught / max(total, 1)
		floor, hasFloor := flowFloors[kind]
		t.Logf("%-12s %3d%% (%d of %d, floor %d%%), missed alone: %v", kind, share, caught, total, floor, missedAlone)
		switch {
		case !hasFloor:
			t.Errorf("%s has no entry in flowFloors", kind)
		case holdFloors && share < floor:
			t.Errorf("%s is caught in %d%% of programs, below its floor of %d%%", kind, share, floor)
		}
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
