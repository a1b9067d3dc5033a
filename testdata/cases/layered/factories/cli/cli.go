package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"cases/layered/factories/plugins"
)

type App struct {
	catalog *plugins.Catalog
	stdout  io.Writer
}

func New(catalog *plugins.Catalog, stdout io.Writer) *App {
	return &App{catalog: catalog, stdout: stdout}
}

func (a *App) PrintDefaults() error {
	for _, name := range a.catalog.Names() {
		text, err := json.MarshalIndent(a.catalog.New(name), "", "  ")
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(a.stdout, "%s: %s\n", name, text)
	}
	return nil
}
