package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/flowgen"
)

const missesHeader = `# The failing programs of the usual seed that the analyzer passes, by index.
# A step that is missed alone stands for all chains with it. To write this file: go test -run Flow -update
`

// missLines returns a line for each miss that a step which is missed alone does not explain, in the order of the programs.
func missLines(misses []flowResult) (lines []string) {
	isMissedAlone := func(step flowgen.Step) bool {
		return slices.ContainsFunc(misses, func(r flowResult) bool { return r.Alone && r.Steps[0].Name == step.Name })
	}
	for _, r := range slices.SortedFunc(slices.Values(misses), func(a, b flowResult) int { return a.index - b.index }) {
		if r.Alone || !slices.ContainsFunc(r.Steps, isMissedAlone) {
			lines = append(lines, fmt.Sprintf("%d %s\n", r.index, r.chain()))
		}
	}
	return lines
}

// checkMisses holds that the misses among the first programs are just the known ones.
func checkMisses(t *testing.T, misses []flowResult, programs int) {
	file := filepath.Join("testdata", "misses-"+filepath.Base(t.Name())+".txt")
	found := missLines(misses)
	if *update {
		must(t, os.WriteFile(file, []byte(missesHeader+strings.Join(found, "")), 0o644))
		return
	}
	text, err := os.ReadFile(file)
	must(t, err)
	known := slices.Collect(strings.Lines(strings.TrimPrefix(string(text), missesHeader)))
	for _, line := range found {
		if !slices.Contains(known, line) {
			t.Errorf("a miss that %s does not list; see it with -misses: %s", file, line)
		}
	}
	for _, line := range known {
		var index int
		_, err := fmt.Sscan(line, &index)
		must(t, err)
		if index < programs && !slices.Contains(found, line) {
			t.Errorf("%s lists what is no miss; run with -update: %s", file, line)
		}
	}
}
