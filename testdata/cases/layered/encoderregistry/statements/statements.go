package statements

import (
	"io"

	"cases/layered/encoderregistry/formats"
)

type Statement struct {
	Month string
	Total func() int
}

type Exporter struct{ registry *formats.Registry }

func NewExporter(registry *formats.Registry) *Exporter { return &Exporter{registry: registry} }

func (e *Exporter) Export(w io.Writer, format, month string) error {
	enc, err := e.registry.Lookup(format)
	if err != nil {
		return err
	}
	return enc.Encode(w, Statement{Month: month, Total: func() int { return 4711 }})
}
