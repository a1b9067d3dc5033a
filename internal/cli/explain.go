package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/explain"
	"github.com/serialvet/serialvet/internal/cli/govet"
)

func (c *command) explain(ctx context.Context) error {
	if len(c.operands) != 1 {
		return errors.New(`explain takes one type, as in "serialvet explain ./config.Server"`)
	}
	codecs, err := explain.Codecs(c.codec)
	if err != nil {
		return err
	}
	printer, err := c.printer()
	if err != nil {
		return err
	}
	setup, err := c.setup()
	if err != nil {
		return err
	}
	scratch, err := setup.NewScratch()
	if err != nil {
		return err
	}
	defer scratch.Remove()
	context.AfterFunc(ctx, scratch.Remove) // loading may outlast an interrupt
	subject, err := explain.Load(ctx, c.operands[0], scratch.Env, c.buildFlags)
	if err != nil {
		return err
	}
	if err := subject.Draw(printer, codecs, c.config); err != nil {
		return err
	}

	// The type is explained, so trouble in other packages is only a remark.
	c.operands = []string{"work"}
	o, err := c.analyze(ctx, nil)
	if err != nil {
		c.say("the calls that encode it cannot be listed: " + err.Error())
		return nil
	}
	if o.Partial != nil {
		c.say(`some packages cannot be analyzed, so calls may be missing; "serialvet work" says why`)
	}
	calls, err := subject.Calls(ctx, o.Result, scratch.Env, c.buildFlags)
	if err != nil {
		return err
	}
	if c.codec != "" {
		calls = slices.DeleteFunc(calls, func(call govet.Diagnostic) bool { return call.Codec != string(codecs[0].ID) })
	}
	return explain.ListCalls(printer, calls)
}
