// The audit log is JSON. That proves nothing of the default logger, or of one that cannot be traced.
package main

import (
	"log/slog"
	"os"
)

type Job struct{ Done chan int }

type provider interface{ Logger() *slog.Logger }

func console() *slog.Logger { return slog.New(slog.NewTextHandler(os.Stderr, nil)) }

func work(p provider) { p.Logger().Info("work", "job", Job{}) }

func main() {
	audit := slog.New(slog.NewJSONHandler(os.Stdout, nil))
	audit.Info("start", "job", Job{}) // want `fails on Job.Done`
	slog.SetDefault(console())
	slog.Info("start", "job", Job{})
	work(nil)
}
