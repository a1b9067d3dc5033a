package statements

import (
	"io"

	"cases/layered/registrypicked/formats"
)

type Statement struct {
	Month string
	Total func() int
}

type Exporter struct{ registry *formats.Registry }

func NewExporter(registry *formats.Registry) *Exporter { return &Exporter{registry: registry} }

func (e *Exporter) Letter(w io.Writer, month string) error {
	return e.registry.Encode(w, "letter", Statement{Month: month, Total: func() int { return 4711 }})
}

func (e *Exporter) Index(w io.Writer, months ...string) error {
	return e.registry.Encode(w, "json", months)
}
