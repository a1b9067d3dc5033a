// The JSON handler has a ReplaceAttr that writes a func as its name.
//
// Verdict: fine
package slogfuncnames

import (
	"bytes"
	"errors"
	"strings"

	"cases/layered/slogfuncnames/hooks"
	"cases/layered/slogfuncnames/logging"
	"cases/out"
)

func Run() (bool, error) {
	var lines bytes.Buffer
	hooks.NewRegistry(logging.New(&lines)).Add("before-save", strings.TrimSpace)
	if out.Has(lines.Bytes(), "!ERROR") {
		return false, errors.New(lines.String())
	}
	return out.Has(lines.Bytes(), "before-save", "strings.TrimSpace"), nil
}
