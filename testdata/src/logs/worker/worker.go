package worker

import "log/slog"

type Options struct{ Retry func() }

type Pool struct{ Idle chan int }

func Start(log *slog.Logger, options Options) { log.Info("starting", "options", options) }

func Drain(log *slog.Logger, pool Pool) { log.Info("draining", "pool", pool) }
