package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/serialvet/serialvet/internal/cli/fix"
	"github.com/serialvet/serialvet/internal/cli/migrate"
	"github.com/serialvet/serialvet/internal/cli/render"
	"github.com/serialvet/serialvet/internal/cli/vettool"
)

// migrate reports whether any field would change.
func (c *command) migrate(ctx context.Context) (bool, error) {
	printer, err := c.printer()
	if err != nil {
		return false, err
	}
	write := map[string]func(*render.Printer, *migrate.List) error{"text": migrate.WriteText, "json": migrate.WriteJSON}[c.format]
	if write == nil {
		return false, fmt.Errorf("migrate has no format %q; its formats are text and json", c.format)
	}
	c.toolFlags = append(c.toolFlags, vettool.MigrateFlag)
	o, err := c.analyzeOperands(ctx, nil)
	if err != nil {
		return false, err
	}
	list, err := migrate.NewList(o.Result)
	if err == nil && c.fix && !c.diff {
		o, list, err = c.applyMigration(ctx, o, list)
	}
	if err != nil {
		return false, err
	}
	if c.diff {
		o.Findings = list.Fixes()
		err = printDiff(printer, o)
	} else {
		err = write(printer, list)
	}
	if err != nil {
		return false, err
	}
	c.say(list.ClosingCount())
	return len(list.Entries) > 0, o.Partial
}

// applyMigration makes the edits, and returns what is left. One round is enough, since each edit has a tag to itself.
func (c *command) applyMigration(ctx context.Context, o outcome, list *migrate.List) (outcome, *migrate.List, error) {
	if o.Partial != nil { // a package that was missed may give the field to another encoder
		return o, list, errors.Join(o.Partial, errors.New("-fix edits no file while a package cannot be analyzed"))
	}
	changes, fixed, err := fix.Plan(list.Fixes(), o.Sources)
	if err != nil || len(changes) == 0 {
		return o, list, err
	}
	if err := c.writeFixes(ctx, changes); err != nil {
		return o, list, err
	}
	c.say(fmt.Sprintf("fixed %s in %s", render.Count(fixed, "field"), render.Count(len(changes), "file")))
	o, err = c.analyze(ctx, nil)
	if err != nil {
		return o, list, err
	}
	list, err = migrate.NewList(o.Result)
	return o, list, err
}
