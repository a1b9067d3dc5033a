package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/serialvet/serialvet/internal/cli/baseline"
	"github.com/serialvet/serialvet/internal/cli/fix"
	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
	"github.com/serialvet/serialvet/internal/cli/since"
)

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
		known, err = baseline.Read(c.baseline)
		if err != nil {
			return false, err
		}
	}
	if c.since != "" {
		base, err := since.FindBase(ctx, c.since)
		if err != nil {
			return false, err
		}
		c.atBase = sync.OnceValues(func() (baseline.Baseline, error) { return c.findingsAtBase(ctx, base) })
	}

	o, err := c.analyzeOperands(ctx, known)
	if err == nil && c.fix && !c.diff {
		o, err = c.applyFixes(ctx, o, known)
	}
	if err != nil {
		return false, err
	}
	if c.diff {
		err = printDiff(printer, o)
	} else {
		err = write(o.Findings)
	}
	if err != nil {
		return false, err
	}
	c.say(o.closingCount())
	return len(o.Findings) > 0, errors.Join(o.Partial, o.unfixed)
}

// analyzeOperands is the first analysis of a run. It also says what the run does not check.
func (c *command) analyzeOperands(ctx context.Context, known baseline.Baseline) (outcome, error) {
	setup, err := c.setup()
	if err != nil {
		return outcome{}, err
	}
	if err := c.resolveScope(ctx, setup); err != nil {
		return outcome{}, err
	}
	o, err := c.analyze(ctx, known)
	if err != nil {
		return o, err
	}
	return o, c.warnOfIdleSettings(ctx, setup)
}

func (c *command) analyze(ctx context.Context, known baseline.Baseline) (outcome, error) {
	setup, err := c.setup()
	if err != nil {
		return outcome{}, err
	}
	var done atomic.Int64
	stop := func() {}
	if isTerminal(c.stderr) {
		stop = showProgress(c.stderr, &done)
	}
	request := govet.Request{
		Patterns:   c.operands,
		BuildFlags: c.buildFlags,
		ToolFlags:  c.toolFlags,
		SkipTests:  !c.tests,
		Progress:   func(n int) { done.Store(int64(n)) },
	}
	result, err := setup.Run(ctx, request)
	var others baseline.Others
	if err == nil {
		others, err = analyzeOthers(ctx, setup, request, result, known)
	}
	stop()
	if err := cmp.Or(ctx.Err(), err); err != nil { // what an interrupted run has found is no result
		return outcome{}, err
	}
	c.relay(result.Warnings)
	fix.SettleAcrossPackages(result.Findings, result.Sources, result.Uses)
	o, all := outcome{Result: result}, len(result.Findings)
	o.Findings, o.unusedEntries = known.Filter(result.Findings, result.Packages, others)
	if c.atBase != nil && all > 0 {
		before, err := c.atBase()
		if err != nil {
			return outcome{}, err
		}
		o.Findings, o.since = before.Added(o.Findings), c.since
	}
	o.known = all - len(o.Findings)
	if !c.tests {
		o.unusedEntries = 0 // they may be those of the tests
	}
	return o, c.leaveOutExcluded(o.Result)
}

func (c *command) recordBaseline(ctx context.Context) error {
	if err := baseline.CheckTarget(c.writeBaseline); err != nil {
		return err
	}
	o, err := c.analyzeOperands(ctx, nil)
	if err != nil {
		return err
	}
	if o.Partial != nil {
		return fmt.Errorf("%w\nno baseline was written, since it would lack their findings", o.Partial)
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	if err := baseline.Of(o.Findings).Write(c.writeBaseline); err != nil {
		return err
	}
	c.say(fmt.Sprintf("recorded %s in %s", render.Count(len(o.Findings), "finding"), c.writeBaseline))
	return nil
}
