package baseline

import "github.com/serialvet/serialvet/internal/cli/govet"

// Added returns the findings that b lacks, where b is what this release finds in an earlier state of the code.
// A finding that went in one function and came in another has moved with its code, and is not added.
func (b Baseline) Added(findings []govet.Diagnostic) []govet.Diagnostic {
	if len(b) == 0 {
		return findings
	}
	inPlace := b.newFilter(nil)
	findings = sift(findings, inPlace.coverExactly)

	gone := make(Baseline)
	for k, count := range inPlace.left {
		k.Package, k.Function = "", ""
		gone[k] += count
	}
	anywhere := gone.newFilter(nil)
	return sift(findings, func(d *govet.Diagnostic) bool {
		placeless := *d
		placeless.Package, placeless.Function, placeless.Wiring = "", "", govet.Wiring{}
		isLeft := anywhere.coverExactly(&placeless)
		d.Culprits, d.More = placeless.Culprits, placeless.More
		return isLeft
	})
}
