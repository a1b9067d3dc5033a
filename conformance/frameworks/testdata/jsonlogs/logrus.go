package jsonlogs

import (
	"cmp"
	"errors"

	"github.com/sirupsen/logrus"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// formatted returns the outcome of an entry. A logger prints its formatter's error to the standard error and goes on.
func formatted(entry *logrus.Entry) error {
	line, err := entry.String()
	return cmp.Or(err, trial.Kept(line))
}

func runLogrus(t trial.Trial) {
	log := logrus.New()
	log.SetFormatter(&logrus.JSONFormatter{})
	defer logrus.SetFormatter(logrus.StandardLogger().Formatter)
	logrus.SetFormatter(&logrus.JSONFormatter{})
	entry, abstract := logrus.NewEntry(log), logrus.FieldLogger(log)
	t.Got(formatted(log.WithField("k", values.NewJob())))
	t.Got(formatted(log.WithFields(logrus.Fields{"k": values.NewJob()})))
	t.Got(formatted(entry.WithField("k", values.NewJob())))
	t.Got(formatted(entry.WithFields(logrus.Fields{"k": values.NewJob()})))
	t.Got(formatted(abstract.WithField("k", values.NewJob())))
	t.Got(formatted(abstract.WithFields(logrus.Fields{"k": values.NewJob()})))
	t.Got(formatted(logrus.WithField("k", values.NewJob())))
	t.Got(formatted(logrus.WithFields(logrus.Fields{"k": values.NewJob()})))
	t.Got(formatted(log.WithField("k", values.Plain{Name: trial.Secret})))
	t.Got(formatted(log.WithField("k", errors.New(trial.Secret))))
	t.Got(formatted(log.WithField("k", values.Failure{Err: errors.New(trial.Secret)})))
	t.Got(formatted(log.WithField("k", []error{errors.New(trial.Secret)})))
	t.Got(formatted(log.WithField("k", stringer{})))
	t.Got(formatted(log.WithField("k", failure{})))
	t.Got(formatted(log.WithField("k", valuer{})))
	t.Got(formatted(log.WithField("k", pointerValuer{})))
	t.Got(formatted(log.WithField("k", &pointerValuer{})))
	t.Got(formatted(log.WithField("k", zapObject{})))
	t.Got(formatted(log.WithField("k", zapArray{})))
	t.Got(formatted(log.WithField("k", zerologObject{})))
	t.Got(formatted(log.WithField("k", logrValue{})))
	t.Got(formatted(log.WithField("k", func() string { return trial.Secret })))
}
