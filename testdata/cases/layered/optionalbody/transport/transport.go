package transport

import (
	"encoding/json"
	"fmt"
	"io"

	"cases/layered/optionalbody/values"
)

type Transport struct{ Wire io.Writer }

func (t *Transport) Post(path string, body any) error {
	var payload []byte
	if !values.IsNil(body) {
		var err error
		if payload, err = json.Marshal(body); err != nil {
			return fmt.Errorf("POST %s: %w", path, err)
		}
	}
	_, err := fmt.Fprintf(t.Wire, "POST %s\n\n%s", path, payload)
	return err
}
