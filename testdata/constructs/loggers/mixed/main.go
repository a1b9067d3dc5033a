// This program has a default logger that writes JSON, and another that writes text.
package main

import (
	"log/slog"
	"os"

	"constructs/kinds"
)

type Worker struct{ log *slog.Logger }

type Pool struct{ worker *Worker }

var pools = map[string]*Pool{}

func (p *Pool) run() { p.worker.log.Info("started", "job", kinds.Job{}) }

func note(v any) { slog.New(slog.NewTextHandler(os.Stderr, nil)).Info("note", "value", v) }

func main() {
	slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stdout, nil)))
	slog.Info("started", "job", kinds.Job{}) // reported
	note(kinds.Job{})
	pools["a"] = &Pool{&Worker{slog.New(slog.NewJSONHandler(os.Stdout, nil))}}
	pools["b"] = &Pool{&Worker{slog.New(slog.NewTextHandler(os.Stdout, nil))}}
	pools[os.Args[0]].run()
}
