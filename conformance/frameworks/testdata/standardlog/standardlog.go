// Package standardlog sets the format of logrus' standard logger through its field.
package standardlog

import (
	"cmp"

	"github.com/sirupsen/logrus"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func formatted(entry *logrus.Entry) error {
	line, err := entry.String()
	return cmp.Or(err, trial.Kept(line))
}

// Run logs through the package's functions.
func Run(t trial.Trial) {
	standard := logrus.StandardLogger()
	defer standard.SetFormatter(standard.Formatter)
	standard.Formatter = &logrus.JSONFormatter{}
	t.Got(formatted(logrus.WithField("k", values.NewJob())))
	t.Got(formatted(logrus.WithField("k", values.Plain{Name: trial.Secret})))
	t.Got(formatted(logrus.StandardLogger().WithField("k", values.NewJob())))
}
