package jsonlogs

import (
	"cmp"
	"errors"
	"strings"

	"github.com/apex/log"
	"github.com/apex/log/handlers/json"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type fielder struct{ Done chan int }

func (fielder) Fields() log.Fields { return log.Fields{"name": trial.Secret} }

// handled returns the outcome of an entry. A logger prints its handler's error and goes on.
func handled(entry *log.Entry) (err error) {
	var out strings.Builder
	entry.Logger = &log.Logger{Handler: log.HandlerFunc(func(e *log.Entry) error {
		err = json.New(&out).HandleLog(e)
		return nil
	})}
	entry.Info("m")
	return cmp.Or(err, trial.Kept(out.String()))
}

func runApex(t trial.Trial) {
	logger := new(log.Logger)
	entry, abstract := log.NewEntry(logger), log.Interface(logger)
	t.Got(handled(log.WithField("k", values.NewJob())))
	t.Got(handled(log.WithFields(log.Fields{"k": values.NewJob()})))
	t.Got(handled(logger.WithField("k", values.NewJob())))
	t.Got(handled(logger.WithFields(log.Fields{"k": values.NewJob()})))
	t.Got(handled(entry.WithField("k", values.NewJob())))
	t.Got(handled(entry.WithFields(log.Fields{"k": values.NewJob()})))
	t.Got(handled(abstract.WithField("k", values.NewJob())))
	t.Got(handled(abstract.WithFields(log.Fields{"k": values.NewJob()})))
	t.Got(handled(log.WithField("k", values.Plain{Name: trial.Secret})))
	t.Got(handled(log.WithField("k", errors.New(trial.Secret))))
	t.Got(handled(log.WithField("k", stringer{})))
	t.Got(handled(log.WithFields(fielder{})))
}
