// Two named series share one type, and each package opens its own by name. Only the one with plain samples is encoded.
//
// Verdict: fine
package twocollections

import (
	"encoding/json"

	"cases/out"
	"cases/quiet/twocollections/probe"
	"cases/quiet/twocollections/series"
)

var timings = series.Open("timings")

type Renderer interface{ Render(v any) ([]byte, error) }

type asJSON struct{}

func (asJSON) Render(v any) ([]byte, error) { return json.Marshal(v) }

func show(r Renderer) ([]byte, error) {
	last, err := timings.Last(1)
	if err != nil {
		return nil, err
	}
	return r.Render(last)
}

func Run() (bool, error) {
	probe.Once()
	b, err := show(asJSON{})
	return out.Has(b, "4711"), err
}
