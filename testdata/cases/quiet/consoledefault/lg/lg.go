package lg

import "log/slog"
import "os"

func Console() *slog.Logger { return slog.New(slog.NewTextHandler(os.Stderr, nil)) }
func Audit() *slog.Logger   { return slog.New(slog.NewJSONHandler(os.Stdout, nil)) }
