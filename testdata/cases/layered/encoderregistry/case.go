// An encoder is picked from a registry by name. Every registered encoder rejects a func.
//
// Verdict: fails
// Path: ...Total
// Calls: 2
package encoderregistry

import (
	"bytes"

	"cases/layered/encoderregistry/formats"
	"cases/layered/encoderregistry/statements"
	"cases/out"
)

func Run() (bool, error) {
	registry := formats.NewRegistry()
	registry.Register("json", formats.JSON{})
	registry.Register("xml", formats.XML{})

	var b bytes.Buffer
	err := statements.NewExporter(registry).Export(&b, "xml", "march")
	return out.Has(b.Bytes(), "march"), err
}
