package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/serialvet/serialvet/internal/cli/baseline"
	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
)

// An outcome is the result of an analysis, with the baseline's findings taken out.
type outcome struct {
	*govet.Result
	known, unusedEntries int
}

// check is the main job. It reports whether there are findings.
func (c *command) check(ctx context.Context) (bool, error) {
	if c.writeBaseline != "" {
		return false, c.recordBaseline(ctx)
	}
	printer, err := c.printer()
	if err != nil {
		return false, err
	}
	write := map[string]func([]govet.Diagnostic) error{
		"text": printer.Text, "json": printer.JSON, "sarif": printer.SARIF, "github": printer.GitHub,
	}[c.format]
	if write == nil {
		return false, fmt.Errorf("unknown format %q; the formats are text, json, sarif and github", c.format)
	}
	var known baseline.Baseline
	if c.baseline != "" {
		if known, err = baseline.Read(c.baseline); err != nil {
			return false, err
		}
	}

	o, err := c.analyze(ctx, known)
	if err == nil && c.fix && !c.diff {
		o, err = c.applyFixes(ctx, o, known)
	}
	if err != nil {
		return false, err
	}
	if c.diff {
		err = printDiff(printer, o.Findings)
	} else {
		err = write(o.Findings)
	}
	if err != nil {
		return false, err
	}
	c.say(o.summary())
	return len(o.Findings) > 0, o.Partial
}

func (c *command) analyze(ctx context.Context, known baseline.Baseline) (outcome, error) {
	var done atomic.Int64
	stop := func() {}
	if isTerminal(c.stderr) {
		stop = showProgress(c.stderr, &done)
	}
	result, err := govet.Run(ctx, govet.Request{
		Patterns:   c.operands,
		BuildFlags: c.buildFlags,
		ToolFlags:  c.toolFlags,
		Progress:   func(n int) { done.Store(int64(n)) },
	})
	stop()
	if err != nil {
		return outcome{}, err
	}
	c.relay(result.Warnings)
	o, all := outcome{Result: result}, len(result.Findings)
	o.Findings, o.unusedEntries = known.Filter(result.Findings, result.Packages)
	o.known = all - len(o.Findings)
	return o, nil
}

func (c *command) recordBaseline(ctx context.Context) error {
	if err := baseline.CheckTarget(c.writeBaseline); err != nil {
		return err
	}
	o, err := c.analyze(ctx, nil)
	if err != nil {
		return err
	}
	if o.Partial != nil {
		return fmt.Errorf("%w\nno baseline was written, since it would lack their findings", o.Partial)
	}
	if err := baseline.Of(o.Findings).Write(c.writeBaseline); err != nil {
		return err
	}
	c.say(fmt.Sprintf("recorded %s in %s", render.Count(len(o.Findings), "finding"), c.writeBaseline))
	return nil
}

func (c *command) sites(ctx context.Context) error {
	printer, err := c.printer()
	if err != nil {
		return err
	}
	write := map[string]func([]govet.Diagnostic) error{"text": printer.SitesText, "json": printer.SitesJSON}[c.format]
	if write == nil {
		return fmt.Errorf("sites has no format %q; its formats are text and json", c.format)
	}
	o, err := c.analyze(ctx, nil)
	if err != nil {
		return err
	}
	return errors.Join(write(o.Sites), o.Partial)
}

// summary is the closing count.
func (o outcome) summary() string {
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
	if fixable > 0 && o.Partial == nil {
		parts = append(parts, fmt.Sprintf("-fix has a fix for %d", fixable))
	}
	if o.known > 0 {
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
