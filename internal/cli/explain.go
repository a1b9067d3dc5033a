package cli

import (
	"context"
	"errors"
)

func (c *command) explain(context.Context) (bool, error) {
	return false, errors.New("explain needs the culprit walk")
}
