package rules

import "strconv"

type Violation string

func (v Violation) Error() string                { return string(v) }
func (v Violation) MarshalJSON() ([]byte, error) { return []byte(strconv.Quote(string(v))), nil }

func Required(text string) error {
	if text == "" {
		return Violation("required")
	}
	return nil
}
