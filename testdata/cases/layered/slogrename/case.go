// The JSON handler has a ReplaceAttr that only renames the time. Every other attribute is encoded as it is.
//
// Verdict: fails
// Path: ...Done
package slogrename

import (
	"bytes"
	"errors"

	"cases/layered/slogrename/imports"
	"cases/layered/slogrename/logging"
	"cases/out"
)

func Run() (bool, error) {
	var lines bytes.Buffer
	imports.NewRunner(logging.New(&lines)).Start("stock.csv")
	if out.Has(lines.Bytes(), "!ERROR") {
		return false, errors.New(lines.String())
	}
	return out.Has(lines.Bytes(), "stock.csv"), nil
}
