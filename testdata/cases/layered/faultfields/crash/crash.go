package crash

import (
	"encoding/json"
	"io"

	"cases/layered/faultfields/fault"
)

type Reporter struct{ Feed io.Writer }

type report struct {
	Message string         `json:"message"`
	Extra   map[string]any `json:"extra"`
}

// Guard runs f and reports its error. It returns an error only if the report cannot be written.
func (r Reporter) Guard(f func() error) error {
	err := f()
	if err == nil {
		return nil
	}
	return json.NewEncoder(r.Feed).Encode(report{Message: err.Error(), Extra: fault.Fields(err)})
}
