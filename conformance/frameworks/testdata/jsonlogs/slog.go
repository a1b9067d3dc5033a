package jsonlogs

import (
	"context"
	"errors"
	"log/slog"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func runSlog(t trial.Trial, out *values.Log) {
	ctx := context.Background()
	log := slog.New(slog.NewJSONHandler(out, &slog.HandlerOptions{Level: slog.LevelDebug}))
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(log)
	t.Got(out.After(func() { log.Debug("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Warn("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Error("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.DebugContext(ctx, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.InfoContext(ctx, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.WarnContext(ctx, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.ErrorContext(ctx, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.Log(ctx, slog.LevelInfo, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { log.With("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { slog.Debug("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.Warn("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.Error("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.DebugContext(ctx, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.InfoContext(ctx, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.WarnContext(ctx, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.ErrorContext(ctx, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.Log(ctx, slog.LevelInfo, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { slog.With("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { log.Info("m", slog.Any("k", values.NewJob())) }))
	t.Got(out.After(func() { log.Info("m", slog.Group("g", "k", values.NewJob())) }))
	t.Got(out.After(func() { log.Info("m", "k", slog.AnyValue(values.NewJob())) }))
	t.Got(out.After(func() { log.Info("m", slog.String("k", trial.Secret)) }))
	t.Got(out.After(func() { log.Info("m", "k", slog.StringValue(trial.Secret)) }))
	t.Got(out.After(func() { log.Info("m", "k", []slog.Attr{slog.String("k", trial.Secret)}) }))
	t.Got(out.After(func() { log.Info("m", "k", values.Plain{Name: trial.Secret}) }))
	t.Got(out.After(func() { log.Info("m", "k", errors.New(trial.Secret)) }))
	t.Got(out.After(func() { log.Info("m", "k", values.Failure{Err: errors.New(trial.Secret)}) }))
	t.Got(out.After(func() { log.Info("m", "k", []error{errors.New(trial.Secret)}) }))
	t.Got(out.After(func() { log.Info("m", "k", stringer{}) }))
	t.Got(out.After(func() { log.Info("m", "k", failure{}) }))
	t.Got(out.After(func() { log.Info("m", "k", valuer{}) }))
	t.Got(out.After(func() { log.Info("m", "k", pointerValuer{}) }))
	t.Got(out.After(func() { log.Info("m", "k", &pointerValuer{}) }))
	t.Got(out.After(func() { log.Info("m", "k", zapObject{}) }))
	t.Got(out.After(func() { log.Info("m", "k", zapArray{}) }))
	t.Got(out.After(func() { log.Info("m", "k", zerologObject{}) }))
	t.Got(out.After(func() { log.Info("m", "k", logrValue{}) }))
	t.Got(out.After(func() { slog.New(slog.NewTextHandler(out, nil)).Info(trial.Secret, "k", values.NewJob()) }))
}
