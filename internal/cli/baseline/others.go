package baseline

import (
	"maps"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// Others is what a run over some packages must know of the rest, to fail as the run over all does.
type Others struct {
	// Findings are those of the packages that [Baseline.Related] names and the run lacks. They use up entries too.
	Findings []govet.Diagnostic
	// Unchecked lists those of them that could not be analyzed. Their entries pass nothing.
	Unchecked []string
	// Names holds the names of the main modules' packages, by import path.
	Names map[string]string
}

// Related returns the packages with an entry that might stand for a finding which has no entry of its own.
func (b Baseline) Related(findings []govet.Diagnostic) []string {
	if len(b) == 0 {
		return nil
	}
	f := b.newFilter(nil)
	related := make(map[string]bool)
	for _, d := range sift(findings, f.coverExactly) {
		for k := range b {
			if k.resembles(d) {
				related[k.Package] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(related))
}

// resembles reports whether the entry could pass a part of the finding, whatever its package is called.
func (k key) resembles(d govet.Diagnostic) bool {
	if d.IsAtDeclaration() {
		return slices.ContainsFunc(d.Culprits, func(c finding.Culprit) bool { return lastName(k.Path) == lastName(c.Path) })
	}
	if onTheWay, _ := k.isOnTheWayOf(d, anyName); !onTheWay {
		return false
	}
	return k.isForUnlisted() || slices.ContainsFunc(d.Culprits, k.isSameFault)
}
