package output

import (
	"encoding/json"
	"fmt"
	"io"

	"cases/reported/waivedvaluefixed/model"
)

type writer interface{ write(model.Scan) error }

type asText struct{ w io.Writer }

func (t asText) write(s model.Scan) error {
	_, err := fmt.Fprintln(t.w, len(s.Targets), "targets")
	return err
}

type asJSON struct {
	w      io.Writer
	waived bool
}

func (j asJSON) write(s model.Scan) error {
	if !j.waived {
		for i := range s.Targets {
			s.Targets[i].Waived = nil
		}
	}
	b, err := json.MarshalIndent(s, "", " ")
	if err == nil {
		_, err = j.w.Write(b)
	}
	return err
}

func Write(w io.Writer, s model.Scan, format string, waived bool) error {
	var to writer = asText{w}
	if format == "json" {
		to = asJSON{w, waived}
	}
	return to.write(s)
}
