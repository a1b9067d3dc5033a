package baseline

import (
	"cmp"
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

// with returns a run's findings and the others', as a run over all packages has them. An entry goes to the first finding that it fits.
func (o Others) with(own []govet.Diagnostic) []govet.Diagnostic {
	all := slices.Clone(own)
	for _, other := range o.Findings {
		// Of the programs that wire a call alike, that run keeps the first, and its entry names that one.
		if i := slices.IndexFunc(own, other.Repeats); i < 0 {
			all = append(all, other)
		} else if other.FoundIn() < all[i].FoundIn() {
			all[i].Wiring = other.Wiring
		}
	}
	slices.SortStableFunc(all, func(a, b govet.Diagnostic) int { return cmp.Compare(a.Start.File, b.Start.File) })
	return all
}

// without undoes [Others.with] for the findings that are left.
func (o Others) without(left, own []govet.Diagnostic) (fresh []govet.Diagnostic) {
	for _, d := range left {
		if !slices.ContainsFunc(o.Findings, d.Repeats) {
			fresh = append(fresh, d)
		} else if i := slices.IndexFunc(own, d.Repeats); i >= 0 {
			d.Wiring = own[i].Wiring
			fresh = append(fresh, d)
		}
	}
	return fresh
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
	if d.IsOfDeclaration() {
		return slices.ContainsFunc(d.Culprits, func(c finding.Culprit) bool { return lastName(k.Path) == lastName(c.Path) })
	}
	if onTheWay, _ := k.isOnTheWayOf(d, anyName); !onTheWay {
		return false
	}
	return k.isForUnlisted() || slices.ContainsFunc(d.Culprits, k.isSameFault)
}
