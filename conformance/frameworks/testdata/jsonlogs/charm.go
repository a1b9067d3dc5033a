package jsonlogs

import (
	"errors"
	"io"
	"log/slog"

	charm2 "charm.land/log/v2"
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
	t.Got(out.After(func() {
		log.NewWithOptions(out, log.Options{Formatter: log.JSONFormatter, Fields: []any{"k", values.NewJob()}}).Info("m")
	}))
	t.Got(out.After(func() {
		charm2.NewWithOptions(out, charm2.Options{Formatter: charm2.JSONFormatter}).Info("m", "k", values.NewJob())
	}))
	t.Got(out.After(func() { charm2.New(out).Info(trial.Secret, "k", values.NewJob()) }))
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

	last := log.NewWithOptions(noExit{out}, log.Options{Formatter: log.JSONFormatter})
	log.SetDefault(last)
	t.Got(out.After(func() { last.Fatal("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Fatal("m", "k", values.NewJob()) }))
}

// noExit panics once it has the line, before Fatal can end the process.
type noExit struct{ io.Writer }

func (w noExit) Write(line []byte) (int, error) { panic(trial.Must(w.Writer.Write(line))) }
