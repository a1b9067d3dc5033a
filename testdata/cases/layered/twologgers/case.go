// A program builds a JSON logger for access lines and a text logger for debugging. The struct with a func goes to the text one.
//
// Verdict: fine
package twologgers

import (
	"bytes"
	"errors"

	"cases/layered/twologgers/observe"
	"cases/layered/twologgers/proxy"
	"cases/out"
)

func Run() (bool, error) {
	var access, debug bytes.Buffer
	logs := observe.Setup(&access, &debug)
	proxy.New(logs.Access, logs.Debug).Forward("/cart")
	if out.Has(access.String()+debug.String(), "!ERROR") {
		return false, errors.New(access.String() + debug.String())
	}
	return out.Has(access.Bytes(), "/cart") && out.Has(debug.Bytes(), "blue"), nil
}
