// Package jsonlogs calls the loggers that write JSON, and expvar.
package jsonlogs

import (
	"errors"
	"expvar"
	"log/slog"

	"github.com/rs/zerolog"
	"go.uber.org/zap/zapcore"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Each of these types is rejected by JSON, and has a method that some logger prefers.
type (
	stringer      struct{ Done chan int }
	failure       struct{ Done chan int }
	valuer        struct{ Done chan int }
	pointerValuer struct{ Done chan int }
	zapObject     struct{ Done chan int }
	zapArray      struct{ Done chan int }
	zerologObject struct{ Done chan int }
	logrValue     struct{ Done chan int }
)

func (stringer) String() string { return trial.Secret }

func (failure) Error() string { return trial.Secret }

func (valuer) LogValue() slog.Value { return slog.StringValue(trial.Secret) }

func (*pointerValuer) LogValue() slog.Value { return slog.StringValue(trial.Secret) }

func (zapObject) MarshalLogObject(e zapcore.ObjectEncoder) error {
	e.AddString("name", trial.Secret)
	return nil
}

func (zapArray) MarshalLogArray(e zapcore.ArrayEncoder) error {
	e.AppendString(trial.Secret)
	return nil
}

func (zerologObject) MarshalZerologObject(e *zerolog.Event) { e.Str("name", trial.Secret) }

func (logrValue) MarshalLog() any { return trial.Secret }

// Run calls each sink.
func Run(t trial.Trial) {
	out := new(values.Log)
	runSlog(t, out)
	runZap(t, out)
	runZerolog(t, out)
	runLogrus(t)
	runLogr(t, out)
	runHclog(t, out)
	runKitLog(t, out)
	runCharmLog(t, out)
	runApex(t)
	t.Got(shown(expvar.Func(func() any { return values.NewJob() })))
	t.Got(shown(expvar.Func(func() any { return values.Plain{Name: trial.Secret} })))
}

// shown returns the error that expvar drops, which leaves the variable's text empty.
func shown(v expvar.Var) error {
	if v.String() == "" {
		return errors.New("expvar could not marshal the value")
	}
	return trial.Kept(v.String())
}
