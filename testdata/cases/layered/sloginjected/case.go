// One package builds a JSON logger. Another, which does not import it, is given the logger and logs a struct.
//
// Verdict: fails
// Path: ...Backoff
package sloginjected

import (
	"bytes"
	"context"
	"errors"

	"cases/layered/sloginjected/delivery"
	"cases/layered/sloginjected/telemetry"
	"cases/out"
)

func Run() (bool, error) {
	var lines bytes.Buffer
	logger := telemetry.NewLogger(&lines, "hooks")
	delivery.NewSender(logger).Schedule(context.Background(), "invoice.paid")
	if out.Has(lines.Bytes(), "!ERROR") {
		return false, errors.New(lines.String())
	}
	return out.Has(lines.Bytes(), "invoice.paid"), nil
}
