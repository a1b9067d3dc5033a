package jsonlogs

import (
	"errors"
	"fmt"

	"github.com/go-logr/logr/funcr"
	"github.com/go-logr/zapr"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func zapLogger(encoder zapcore.Encoder, out *values.Log) *zap.Logger {
	return zap.New(zapcore.NewCore(encoder, zapcore.AddSync(out), zap.DebugLevel), zap.WithFatalHook(zapcore.WriteThenPanic))
}

func runZap(t trial.Trial, out *values.Log) {
	log := zapLogger(zapcore.NewJSONEncoder(zap.NewProductionEncoderConfig()), out)
	console := zapLogger(zapcore.NewConsoleEncoder(zap.NewDevelopmentEncoderConfig()), out)
	sugar := log.Sugar()
	t.Got(out.After(func() { sugar.Debugw("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { sugar.Infow("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { sugar.Warnw("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { sugar.Errorw("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { sugar.DPanicw("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { sugar.Panicw("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { sugar.Fatalw("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { sugar.Logw(zap.InfoLevel, "m", "k", values.NewJob()) }))
	t.Got(out.After(func() { sugar.With("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { sugar.WithLazy("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { sugar.Infow("m", zap.String("k", trial.Secret)) }))
	t.Got(out.After(func() { console.Info("m", zap.Any("k", values.NewJob())) }))
	t.Got(out.After(func() { log.Info("m", zap.Reflect("k", stringer{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", values.Plain{Name: trial.Secret})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", errors.New(trial.Secret))) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", values.Failure{Err: errors.New(trial.Secret)})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", []error{errors.New(trial.Secret)})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", stringer{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", failure{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", valuer{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", pointerValuer{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", &pointerValuer{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", zapObject{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", zapArray{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", zerologObject{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", logrValue{})) }))
	t.Got(out.After(func() { log.Info("m", zap.Any("k", []zap.Field{zap.String("k", trial.Secret)})) }))
	t.Got(out.After(func() { log.Info(trial.Secret, zap.Any("k", 1i)) }))
	t.Got(out.After(func() { log.Info(trial.Secret, zap.Any("k", new(1i))) }))
	t.Got(out.After(func() { log.Info(trial.Secret, zap.Any("k", []complex64{1i})) }))
	t.Got(out.After(func() { log.Info(trial.Secret, zap.Any("k", [1]complex64{1i})) }))
	t.Got(out.After(func() {
		log.Info("m", zap.Object("k", zapcore.ObjectMarshalerFunc(func(e zapcore.ObjectEncoder) error { return e.AddReflected("k", stringer{}) })))
	}))
	t.Got(out.After(func() {
		log.Info("m", zap.Array("k", zapcore.ArrayMarshalerFunc(func(e zapcore.ArrayEncoder) error { return e.AppendReflected(stringer{}) })))
	}))
}

func runLogr(t trial.Trial, out *values.Log) {
	log := zapr.NewLogger(zapLogger(zapcore.NewJSONEncoder(zap.NewProductionEncoderConfig()), out))
	t.Got(out.After(func() { log.WithValues("k", values.NewJob()).Info("m") }))
	t.Got(out.After(func() { log.Error(nil, "m", "k", values.NewJob()) }))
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
	t.Got(out.After(func() {
		funcr.NewJSON(func(line string) { fmt.Fprint(out, line) }, funcr.Options{}).Info(trial.Secret, "k", values.NewJob())
	}))
}
