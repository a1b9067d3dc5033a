package cli

import (
	"context"
	"errors"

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
	if err := govet.CheckSetup(ctx); err != nil {
		return err
	}
	subject, err := explain.Load(ctx, c.operands[0], c.buildFlags)
	if err != nil {
		return err
	}
	return subject.Draw(printer, codecs, c.config)
}
