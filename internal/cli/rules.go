package cli

import (
	"errors"

	"github.com/serialvet/serialvet/internal/rules"
)

func (c *command) rules() error {
	printer, err := c.printer()
	switch {
	case err != nil:
		return err
	case len(c.operands) == 0:
		return printer.Rules()
	case len(c.operands) > 1:
		return errors.New(`rules takes at most one name, as in "serialvet rules lost-error"`)
	}
	r, err := rules.Parse(c.operands[0])
	if err != nil {
		return err
	}
	return printer.Rule(r)
}
