package worker

import (
	"log/slog"

	"constructs/kinds"
)

type Token struct{ Refresh func() }

func Run() {
	slog.Info("started", "secret", Token{})
	slog.Info("started", "job", kinds.Job{})
}
