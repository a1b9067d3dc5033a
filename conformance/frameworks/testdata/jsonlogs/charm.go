package jsonlogs

import (
	"errors"
	"log/slog"

	"github.com/charmbracelet/log"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func runCharmLog(t trial.Trial, out *values.Log) {
	logger := log.NewWithOptions(out, log.Options{Level: log.DebugLevel, Formatter: log.JSONFormatter})
	defer log.SetDefault(log.Default())
	log.SetDefault(logger)
	t.Got(out.After(func() { logger.Debug("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { logger.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { logger.Warn("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { logger.Error("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { logger.Print("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { logger.Log(log.InfoLevel, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { logger.With("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { log.Debug("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Warn("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Error("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Print("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Log(log.InfoLevel, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.With("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { logger.Info("m", "k", values.Plain{Name: trial.Secret}) }))
	t.Got(out.After(func() { logger.Info("m", "k", errors.New(trial.Secret)) }))
	t.Got(out.After(func() { logger.Info("m", "k", values.Failure{Err: errors.New(trial.Secret)}) }))
	t.Got(out.After(func() { logger.Info("m", "k", []error{errors.New(trial.Secret)}) }))
	t.Got(out.After(func() { logger.Info("m", "k", stringer{}) }))
	t.Got(out.After(func() { logger.Info("m", "k", failure{}) }))
	t.Got(out.After(func() { logger.Info("m", "k", valuer{}) }))
	t.Got(out.After(func() { logger.Info("m", "k", pointerValuer{}) }))
	t.Got(out.After(func() { logger.Info("m", "k", &pointerValuer{}) }))
	t.Got(out.After(func() { logger.Info("m", "k", logrValue{}) }))
	t.Got(out.After(func() { logger.Info("m", slog.String("k", trial.Secret)) }))
}
