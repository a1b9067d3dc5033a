package setup

import (
	"io"
	"log/slog"
)

func Console(w io.Writer) *slog.Logger { return slog.New(slog.NewTextHandler(w, nil)) }

func Audit(w io.Writer) *slog.Logger { return slog.New(slog.NewJSONHandler(w, nil)) }
