// A validator in another package lists errors of two types, and both have only exported fields.
//
// Verdict: fine
package violationlist

import (
	"bytes"
	"encoding/json"
	"io"

	"cases/evidence/violationlist/rules"
	"cases/out"
)

type Verdict struct {
	Form     string  `json:"form"`
	Problems []error `json:"problems"`
}

func answer(w io.Writer, v *Verdict) error { return json.NewEncoder(w).Encode(v) }

func Run() (bool, error) {
	var b bytes.Buffer
	err := answer(&b, &Verdict{Form: "signup", Problems: rules.Check("", 4711)})
	return out.Has(b.Bytes(), "signup", "name", "age", "4711"), err
}
