// Package textlogs calls loggers where none writes JSON.
package textlogs

import (
	"fmt"
	"log/slog"

	charm "github.com/charmbracelet/log"
	"github.com/go-logr/logr/funcr"
	"github.com/hashicorp/go-hclog"
	"github.com/sirupsen/logrus"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Run logs what JSON would reject.
func Run(t trial.Trial) {
	out := new(values.Log)
	text := slog.New(slog.NewTextHandler(out, nil))
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(text)
	fields := logrus.New()
	fields.SetOutput(out)
	rendered := funcr.New(func(_, line string) { fmt.Fprint(out, line) }, funcr.Options{})
	t.Got(out.After(func() { text.Info(trial.Secret, slog.Any("k", values.NewJob())) }))
	t.Got(out.After(func() { slog.Info(trial.Secret, "k", values.NewJob()) }))
	t.Got(out.After(func() { fields.WithField("k", values.NewJob()).Info(trial.Secret) }))
	t.Got(out.After(func() { rendered.Info(trial.Secret, "k", values.NewJob()) }))
	t.Got(out.After(func() {
		hclog.New(&hclog.LoggerOptions{Output: out, JSONFormat: false}).Info(trial.Secret, "k", values.NewJob())
	}))
	t.Got(out.After(func() { charm.New(out).Info(trial.Secret, "k", values.NewJob()) }))
	t.Got(out.After(func() { hclog.New(&hclog.LoggerOptions{Output: out}).Info(trial.Secret, "k", values.NewJob()) }))
}
