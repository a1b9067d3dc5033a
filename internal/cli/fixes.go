package cli

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/serialvet/serialvet/internal/cli/baseline"
	"github.com/serialvet/serialvet/internal/cli/fix"
	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
	"github.com/serialvet/serialvet/internal/cli/wholefile"
)

// maxFixRounds bounds the rounds of fixing. Fixes that overlap take one each.
const maxFixRounds = 10

// applyFixes fixes and analyzes again until no fix is left, so that a second run changes nothing.
func (c *command) applyFixes(ctx context.Context, o outcome, known baseline.Baseline) (outcome, error) {
	for range maxFixRounds {
		// A fix changes a type for its importers too, and those that were missed cannot be checked again.
		if o.Partial != nil {
			c.say("-fix edits no file while a package cannot be analyzed")
			break
		}
		changes, fixed, err := fix.Plan(o.Findings)
		if err != nil || len(changes) == 0 {
			return o, err
		}
		for _, change := range changes {
			if err := wholefile.Write(change.File, change.New); err != nil {
				return o, fmt.Errorf("cannot apply a fix: %w", err)
			}
		}
		c.say(fmt.Sprintf("fixed %s in %s", render.Count(fixed, "finding"), render.Count(len(changes), "file")))
		if o, err = c.analyze(ctx, known); err != nil {
			return o, err
		}
	}
	return o, nil
}

func printDiff(printer *render.Printer, findings []govet.Diagnostic) error {
	changes, _, err := fix.Plan(findings)
	if err != nil {
		return err
	}
	for _, change := range changes {
		name := filepath.ToSlash(printer.Path(change.File))
		if _, err := printer.Out.Write(diff.Diff("a/"+name, change.Old, "b/"+name, change.New)); err != nil {
			return err
		}
	}
	return nil
}
