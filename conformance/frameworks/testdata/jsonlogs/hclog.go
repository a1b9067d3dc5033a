package jsonlogs

import (
	"errors"

	"github.com/hashicorp/go-hclog"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func runHclog(t trial.Trial, out *values.Log) {
	log := hclog.New(&hclog.LoggerOptions{Output: out, Level: hclog.Trace, JSONFormat: true})
	t.Got(out.After(func() { log.Trace("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Debug("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Warn("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Error("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Log(hclog.Info, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.With("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { log.Named("n").Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Info("m", "k", values.Plain{Name: trial.Secret}) }))
	t.Got(out.After(func() { log.Info("m", "k", errors.New(trial.Secret)) }))
	t.Got(out.After(func() { log.Info("m", "k", values.Failure{Err: errors.New(trial.Secret)}) }))
	t.Got(out.After(func() { log.Info("m", "k", []error{errors.New(trial.Secret)}) }))
	t.Got(out.After(func() { log.Info("m", "k", stringer{}) }))
	t.Got(out.After(func() { log.Info("m", "k", failure{}) }))
	t.Got(out.After(func() { log.Info("m", "k", valuer{}) }))
	t.Got(out.After(func() { log.Info("m", "k", pointerValuer{}) }))
	t.Got(out.After(func() { log.Info("m", "k", &pointerValuer{}) }))
	t.Got(out.After(func() { log.Info("m", "k", logrValue{}) }))
	t.Got(out.After(func() { log.Info("m", "k", hclog.Fmt("%s %v", trial.Secret, values.NewJob())) }))
}
