// A registry has a JSON and a template encoder. The value with a func is always written with the template, which calls it.
//
// Verdict: fine
package registrypicked

import (
	"bytes"
	"errors"

	"cases/layered/registrypicked/formats"
	"cases/layered/registrypicked/statements"
	"cases/out"
)

func Run() (bool, error) {
	registry := formats.NewRegistry()
	registry.Register("json", formats.JSON{})
	registry.Register("letter", formats.NewTemplate("{{.Month}}: {{call .Total}} due\n"))

	var b bytes.Buffer
	exporter := statements.NewExporter(registry)
	err := errors.Join(exporter.Letter(&b, "march"), exporter.Index(&b, "april"))
	return out.Has(b.Bytes(), "march: 4711 due", "april"), err
}
