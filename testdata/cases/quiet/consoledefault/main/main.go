package main

import "log/slog"
import "cases/quiet/consoledefault/lg"

type J struct{ C chan int }

func main() { slog.SetDefault(lg.Console()); lg.Audit().Info("up"); slog.Info("x", "j", J{}) }
