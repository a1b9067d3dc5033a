package rules

import (
	"encoding/json"
	"strconv"
)

type Violation string

func (v Violation) Error() string                { return string(v) }
func (v Violation) MarshalJSON() ([]byte, error) { return []byte(strconv.Quote(string(v))), nil }

func Required(text string) error {
	if text == "" {
		return Violation("required")
	}
	return nil
}

type Violations struct{ All []error }

func (v *Violations) Error() string { return "invalid" }

func (v *Violations) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"errors": v.All})
}

type Outcome struct{ Err error }

func (o Outcome) Report() ([]byte, error) {
	return json.Marshal(map[string]any{"error": o.Err}) // want `loses .*\["error"\]`
}
