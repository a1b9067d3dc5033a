// Package logging chooses the format of the logs for the packages that import it.
package logging

import (
	"io"
	"log/slog"
)

func Install(w io.Writer) { slog.SetDefault(slog.New(slog.NewJSONHandler(w, nil))) }
