// This program is gopls with serialvet linked in. It takes serialvet's flags from SERIALVET_FLAGS, and uploads no telemetry.
package main

import (
	"context"
	"fmt"
	"os"

	"golang.org/x/tools/gopls/internal/cmd"
	"golang.org/x/tools/gopls/internal/settings"
	"golang.org/x/tools/gopls/internal/tool"

	"github.com/serialvet/serialvet/analyzer"
)

func main() {
	if err := install(); err != nil {
		fmt.Fprintln(os.Stderr, "gopls with serialvet cannot start:", err)
		os.Exit(2)
	}
	tool.Main(context.Background(), cmd.New(), os.Args[1:])
}

func install() error {
	if err := configure(analyzer.Analyzer, os.Getenv(flagsVariable)); err != nil {
		return err
	}
	entry := new(settings.Analyzer)
	if err := link(entry, analyzer.Analyzer); err != nil {
		return err
	}
	if !entry.Enabled(settings.DefaultOptions()) {
		return misfit("a new analyzer is not enabled by default")
	}
	settings.AllAnalyzers = append(settings.AllAnalyzers, entry)
	return nil
}
