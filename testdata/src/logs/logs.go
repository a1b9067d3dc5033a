package logs

import (
	"io"
	"log/slog"

	"logs/setup"
)

type Job struct{ Done chan int }

func note(log *slog.Logger, args ...any) { log.Info("note", args...) }

func formats(w io.Writer, given *slog.Logger, err error) {
	setup.Console(w).Info("started", "job", Job{})
	setup.Audit(w).With("id", 1).Info("started", "job", Job{}) // want `fails on Job.Done \(chan int\): `
	given.Info("started", "job", Job{}, "cause", err)          // want `fails on Job.Done \(chan int\) when logs are JSON: `
	note(given, "job", Job{})                                  // want `^note fails on Job.Done`
	note(setup.Console(w), "job", Job{})
}

func eitherFormat(log *slog.Logger) { log.Info("started", "job", Job{}) }

func wire(w io.Writer) {
	formats(w, setup.Audit(w), nil)
	eitherFormat(setup.Console(w))
}
