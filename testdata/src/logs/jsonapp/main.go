package main

import (
	"log/slog"
	"os"

	"logs/worker"
)

func main() {
	worker.Start(slog.New(slog.NewJSONHandler(os.Stderr, nil)), worker.Options{}) // want `^this program fails on Options.Retry \(func\(\)\) where worker.Start logs it, when logs are JSON: [^;]*; tag`
}
