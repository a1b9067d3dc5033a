package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/serialvet/serialvet/internal/cli/baseline"
	"github.com/serialvet/serialvet/internal/cli/fix"
	"github.com/serialvet/serialvet/internal/cli/render"
)

// maxFixRounds bounds the rounds of fixing. Fixes that overlap take one each, and so does a file that was saved meanwhile.
const maxFixRounds = 10

// applyFixes fixes and analyzes again until no fix is left, so that a second run changes nothing.
func (c *command) applyFixes(ctx context.Context, o outcome, known baseline.Baseline) (outcome, error) {
	for range maxFixRounds {
		// A fix changes a type for its importers too, and those that were missed cannot be checked again.
		if o.Partial != nil {
			c.say("-fix edits no file while a package cannot be analyzed")
			break
		}
		changes, fixed, err := fix.Plan(o.Findings, o.Sources)
		if err == nil && len(changes) == 0 {
			break
		}
		if err == nil {
			err = c.writeFixes(ctx, changes)
		}
		switch {
		case errors.Is(err, fix.ErrChanged):
			c.say(err.Error() + "; analyzing it again")
		case err != nil:
			o.unfixed = err
			return o, ctx.Err()
		default:
			c.say(fmt.Sprintf("fixed %s in %s", render.Count(fixed, "finding"), render.Count(len(changes), "file")))
		}
		o, err = c.analyze(ctx, known)
		if err != nil {
			return o, err
		}
	}
	return o, nil
}

// writeFixes writes all the changes or none.
func (c *command) writeFixes(ctx context.Context, changes []fix.Change) error {
	setup, err := c.setup()
	if err != nil {
		return err
	}
	if err := fix.CheckBuild(ctx, setup, c.operands, c.buildFlags, changes); err != nil {
		return err
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	return fix.Write(changes)
}

func printDiff(printer *render.Printer, o outcome) error {
	changes, _, err := fix.Plan(o.Findings, o.Sources)
	if err != nil {
		return err
	}
	for _, change := range changes {
		name := printer.SlashPath(change.File)
		if _, err := printer.Out.Write(diff.Diff("a/"+name, change.Old, "b/"+name, change.New)); err != nil {
			return err
		}
	}
	return nil
}
