package jsonlogs

import (
	"cmp"
	"errors"

	oldlog "github.com/go-kit/kit/log"
	"github.com/go-kit/log"
	"github.com/go-kit/log/level"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func runKitLog(t trial.Trial, out *values.Log) {
	var err error
	written := func(log func() error) error {
		kept := out.After(func() { err = log() })
		return cmp.Or(err, kept)
	}
	logger := log.NewJSONLogger(out)
	t.Got(written(func() error { return logger.Log("k", values.NewJob()) }))
	t.Got(written(func() error { return log.With(logger, "k", values.NewJob()).Log() }))
	t.Got(written(func() error { return log.WithPrefix(logger, "k", values.NewJob()).Log() }))
	t.Got(written(func() error { return log.WithSuffix(logger, "k", values.NewJob()).Log() }))
	t.Got(written(func() error { return level.Info(logger).Log("k", values.NewJob()) }))
	t.Got(written(func() error { return oldlog.With(oldlog.NewJSONLogger(out), "k", values.NewJob()).Log() }))
	t.Got(written(func() error {
		return log.With(logger, "at", log.DefaultTimestamp, "in", log.DefaultCaller).Log("k", trial.Secret)
	}))
	t.Got(written(func() error {
		return log.NewLogfmtLogger(out).Log("k", trial.Secret, "err", []error{errors.New("lost")})
	}))
	t.Got(written(func() error { return logger.Log("k", values.Plain{Name: trial.Secret}) }))
	t.Got(written(func() error { return logger.Log("k", errors.New(trial.Secret)) }))
	t.Got(written(func() error { return logger.Log("k", values.Failure{Err: errors.New(trial.Secret)}) }))
	t.Got(written(func() error { return logger.Log("k", []error{errors.New(trial.Secret)}) }))
	t.Got(written(func() error { return logger.Log("k", stringer{}) }))
	t.Got(written(func() error { return logger.Log("k", failure{}) }))
	t.Got(written(func() error { return logger.Log("k", valuer{}) }))
	t.Got(written(func() error { return logger.Log("k", pointerValuer{}) }))
	t.Got(written(func() error { return logger.Log("k", &pointerValuer{}) }))
	t.Got(written(func() error { return logger.Log("k", logrValue{}) }))
}
