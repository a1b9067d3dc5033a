package main

import (
	"log/slog"
	"os"

	"logs/worker"
)

func main() {
	worker.Start(slog.New(slog.NewTextHandler(os.Stderr, nil)), worker.Options{})
}
