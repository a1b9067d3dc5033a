// A handler of the program's own, and the default logger, write no JSON, though another logger does.
package main

import (
	"context"
	"log/slog"
	"os"
)

type Job struct{ Done chan int }

type colours struct{}

func (colours) Enabled(context.Context, slog.Level) bool  { return true }
func (colours) Handle(context.Context, slog.Record) error { return nil }
func (c colours) WithAttrs([]slog.Attr) slog.Handler      { return c }
func (c colours) WithGroup(string) slog.Handler           { return c }

func main() {
	slog.New(slog.NewJSONHandler(os.Stdout, nil)).Info("start", "job", Job{}) // want `fails on Job.Done`
	slog.New(colours{}).Info("start", "job", Job{})
	slog.Default().Info("start", "job", Job{})
}
