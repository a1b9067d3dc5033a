// Package mixedlogs makes a logger of each format, from libraries that have one constructor for both.
package mixedlogs

import (
	"cmp"

	charm "github.com/charmbracelet/log"
	"github.com/hashicorp/go-hclog"
	"github.com/sirupsen/logrus"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Run logs what JSON rejects to both.
func Run(t trial.Trial) {
	out := new(values.Log)
	runCharm(t, out)
	runHclog(t, out)
	runLogrus(t)
}

type console struct{ log *charm.Logger }

func newConsole(log *charm.Logger) *console { return &console{log} }

func (c *console) show(t trial.Trial, out *values.Log) {
	t.Got(out.After(func() { c.log.Info(trial.Secret, "k", values.NewJob()) }))
}

func runCharm(t trial.Trial, out *values.Log) {
	audit := charm.NewWithOptions(out, charm.Options{Formatter: charm.JSONFormatter})
	changed := charm.New(out)
	changed.SetFormatter(charm.JSONFormatter)
	t.Got(out.After(func() { audit.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { changed.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { charm.New(out).Info(trial.Secret, "k", values.NewJob()) }))
	t.Got(out.After(func() { charm.NewWithOptions(out, charm.Options{Prefix: "p"}).Info(trial.Secret, "k", values.NewJob()) }))
	newConsole(charm.New(out)).show(t, out)
}

func runHclog(t trial.Trial, out *values.Log) {
	audit, plain := hclog.New(&hclog.LoggerOptions{Output: out, JSONFormat: true}), hclog.New(&hclog.LoggerOptions{Output: out})
	t.Got(out.After(func() { audit.Info("m", "k", values.NewJob()) }))
	t.Got(out.After(func() { plain.Info(trial.Secret, "k", values.NewJob()) }))
	t.Got(out.After(func() {
		hclog.NewInterceptLogger(&hclog.LoggerOptions{Output: out}).Info(trial.Secret, "k", values.NewJob())
	}))
	t.Got(out.After(func() {
		hclog.NewInterceptLogger(&hclog.LoggerOptions{Output: out, JSONFormat: true}).Info("m", "k", values.NewJob())
	}))
	t.Got(out.After(func() { plain.Named("n").Info(trial.Secret, "k", values.NewJob()) }))
}

func formatted(entry *logrus.Entry) error {
	line, err := entry.WithField("secret", trial.Secret).String()
	return cmp.Or(err, trial.Kept(line))
}

func runLogrus(t trial.Trial) {
	byMethod, byField, plain := logrus.New(), logrus.New(), logrus.New()
	byMethod.SetFormatter(&logrus.JSONFormatter{})
	byField.Formatter = &logrus.JSONFormatter{}
	t.Got(formatted(byMethod.WithField("k", values.NewJob())))
	t.Got(formatted(byField.WithField("k", values.NewJob())))
	t.Got(formatted(plain.WithField("k", values.NewJob())))
	t.Got(formatted(plain.WithField("n", 1).WithField("k", values.NewJob())))
}
