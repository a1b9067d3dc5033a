// Two services share a logger interface. The one that logs a struct with a channel is given the text backend.
//
// Verdict: fine
package twobackends

import (
	"bytes"

	"cases/layered/twobackends/logs"
	"cases/layered/twobackends/workers"
	"cases/out"
)

func Run() (bool, error) {
	var console, shipped bytes.Buffer
	workers.NewPool(logs.NewText(&console)).Start("resize")
	workers.NewMeter(logs.NewJSON(&shipped)).Report("resize", 4711)
	return out.Has(console.Bytes(), "resize") && out.Has(shipped.Bytes(), "resize", "4711"), nil
}
