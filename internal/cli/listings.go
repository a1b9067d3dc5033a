package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/vettool"
)

func (c *command) sites(ctx context.Context) error {
	printer, err := c.printer()
	if err != nil {
		return err
	}
	write := map[string]func([]govet.Diagnostic) error{"text": printer.SitesText, "json": printer.SitesJSON}[c.format]
	if write == nil {
		return fmt.Errorf("sites has no format %q; its formats are text and json", c.format)
	}
	o, err := c.analyzeOperands(ctx, nil)
	if err != nil {
		return err
	}
	return errors.Join(write(o.Sites), o.Partial)
}

func (c *command) summaries(ctx context.Context) error {
	printer, err := c.printer()
	if err != nil {
		return err
	}
	c.toolFlags = append(c.toolFlags, vettool.SummariesFlag)
	o, err := c.analyzeOperands(ctx, nil)
	if err != nil {
		return err
	}
	return errors.Join(printer.Summaries(o.Summaries), o.Partial)
}
