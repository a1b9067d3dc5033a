// This program replaces what is logged under one key.
package main

import (
	"log/slog"
	"os"

	"constructs/kinds"
	"constructs/loggers/redacting/worker"
)

func redact(_ []string, a slog.Attr) slog.Attr {
	if a.Key == "secret" {
		return slog.String(a.Key, "***")
	}
	return a
}

func logAs(key string, v any)       { slog.Info("value", "other", v) }
func logAll(msg string, all ...any) { slog.Info(msg, all...) }
func attr(v any, n int) any         { return v }

func main() { // reported
	slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: redact})))
	slog.Info("started", "secret", kinds.Job{})
	slog.Info("started", "job", kinds.Job{}) // reported
	slog.Info("started", os.Args[0], kinds.Job{})
	slog.Info("started", slog.Any("secret", kinds.Job{}))
	slog.Info("started", slog.Any("job", kinds.Job{})) // reported
	slog.Info("started", "job", attr(kinds.Job{}, 1))  // reported
	slog.Info("started", 1, kinds.Job{})
	slog.Info("started", []any{"job", kinds.Job{}}...)
	logAs("job", kinds.Job{})
	logAll("started", "job", kinds.Job{}) // reported
	logAll("started", "secret", kinds.Job{})
	worker.Run()
}
