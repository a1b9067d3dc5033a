package cli

import (
	"context"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/baseline"
	"github.com/serialvet/serialvet/internal/cli/govet"
)

// analyzeOthers looks at the packages outside a run whose lines in the baseline might pass one of its findings.
// Such a line is free only if its own package no longer needs it. Most runs have no such line, and cost nothing here.
func analyzeOthers(ctx context.Context, setup *govet.Setup, request govet.Request, result *govet.Result, known baseline.Baseline) (others baseline.Others, err error) {
	related := known.Related(result.Findings)
	if len(related) == 0 {
		return others, nil
	}
	others.Names, err = setup.PackageNames(ctx, request.BuildFlags)
	if err != nil {
		return others, err
	}
	outside := slices.DeleteFunc(related, func(path string) bool {
		_, exists := others.Names[path]
		return !exists || slices.Contains(result.Packages, path)
	})
	if len(outside) == 0 {
		return others, nil
	}
	request.Patterns = outside
	more, err := setup.Run(ctx, request)
	if err != nil || more.Partial != nil {
		others.Unchecked = outside // that is for the run that asks for them to report
		return others, ctx.Err()
	}
	others.Findings = more.Findings
	return others, nil
}
