// The error's text, and an error that is known to encode itself.
//
// Verdict: fine
package errortext

import (
	"encoding/json"
	"io"

	"cases/out"
)

type problem struct{ text string }

func (p problem) Error() string { return p.text }

func (p problem) MarshalJSON() ([]byte, error) { return json.Marshal(p.text) }

func Run() (bool, error) {
	var known error = problem{"ada"}
	b, err := json.Marshal(map[string]any{"error": io.EOF.Error(), "known": known})
	return out.Has(b, "ada", "EOF"), err
}
