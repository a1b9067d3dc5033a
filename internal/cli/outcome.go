package cli

import (
	"fmt"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
)

// An outcome is the result of an analysis, with the baseline's findings taken out.
type outcome struct {
	*govet.Result
	// known counts the findings that the baseline passes, and unusedEntries its lines that pass none.
	known, unusedEntries int
	// since, if it is set, is the ref whose merge base takes the place of the baseline.
	since string
	// unfixed, if it is not nil, says why -fix left its fixes out.
	unfixed error
}

// closingCount is the last line of a check: "3 findings in 2 packages; -fix has a fix for 1".
func (o outcome) closingCount() string {
	findings := render.Count(len(o.Findings), "finding")
	if len(o.Findings) == 0 {
		findings = "no findings"
	}
	parts := []string{findings + " in " + render.Count(len(o.Packages), "package")}
	fixable := 0
	for _, d := range o.Findings {
		if len(d.Fix) > 0 {
			fixable++
		}
	}
	if fixable > 0 && o.Partial == nil && o.unfixed == nil {
		parts = append(parts, fmt.Sprintf("-fix has a fix for %d", fixable))
	}
	if o.known > 0 && o.since != "" {
		parts = append(parts, fmt.Sprintf("%d already in %s", o.known, o.since))
	} else if o.known > 0 {
		parts = append(parts, fmt.Sprintf("%d in the baseline", o.known))
	}
	if o.unusedEntries > 0 {
		parts = append(parts, render.Count(o.unusedEntries, "baseline line")+" no longer needed")
	}
	if len(o.Findings) == 0 {
		parts = append(parts, render.CoverageOf(o.Sites).String())
	}
	return strings.Join(parts, "; ")
}
