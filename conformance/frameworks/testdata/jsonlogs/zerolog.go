package jsonlogs

import (
	"errors"

	"github.com/rs/zerolog"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type fields map[string]any

func runZerolog(t trial.Trial, out *values.Log) {
	log := zerolog.New(out)
	t.Got(out.After(func() { log.Info().Any("k", values.NewJob()).Send() }))
	t.Got(out.After(func() { log.Info().Array("k", zerolog.Arr().Interface(values.NewJob())).Send() }))
	t.Got(out.After(func() { log.Info().Fields([]any{"k", values.NewJob()}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(fields{"k": trial.Secret}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]string{"k": trial.Secret}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", values.Plain{Name: trial.Secret}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", errors.New(trial.Secret)).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", values.Failure{Err: errors.New(trial.Secret)}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", []error{errors.New(trial.Secret)}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", stringer{}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", failure{}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", valuer{}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", pointerValuer{}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", &pointerValuer{}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", zapObject{}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", zapArray{}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", zerologObject{}).Send() }))
	t.Got(out.After(func() { log.Info().Interface("k", logrValue{}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": values.Plain{Name: trial.Secret}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": errors.New(trial.Secret)}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": values.Failure{Err: errors.New(trial.Secret)}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": []error{errors.New(trial.Secret)}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": stringer{}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": failure{}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": valuer{}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": pointerValuer{}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": &pointerValuer{}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": zapObject{}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": zapArray{}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": zerologObject{}}).Send() }))
	t.Got(out.After(func() { log.Info().Fields(map[string]any{"k": logrValue{}}).Send() }))
	t.Got(out.After(func() { new(log.With().Any("k", values.NewJob()).Logger()).Info().Send() }))
	t.Got(out.After(func() { new(log.With().Interface("k", values.NewJob()).Logger()).Info().Send() }))
	t.Got(out.After(func() { new(log.With().Fields([]any{"k", values.NewJob()}).Logger()).Info().Send() }))
	t.Got(out.After(func() { new(zerolog.New(zerolog.ConsoleWriter{Out: out})).Info().Any("k", values.NewJob()).Send() }))
}
