// Package logrslog calls logr over slog's handlers.
package logrslog

import (
	"errors"
	"log/slog"

	"github.com/go-logr/logr"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Run calls each sink.
func Run(t trial.Trial) {
	out := new(values.Log)
	log := logr.FromSlogHandler(slog.NewJSONHandler(out, nil))
	t.Got(out.After(func() { log.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Error(nil, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.WithValues("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { log.Info("m", "k", errors.New(trial.Secret)) }))
	t.Got(out.After(func() {
		logr.FromSlogHandler(slog.NewTextHandler(out, nil)).Info(trial.Secret, "k", values.NewJob())
	}))
}
