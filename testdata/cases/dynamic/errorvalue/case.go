// An error is put into the map in place of its text.
//
// Verdict: loses
// Path: ...["error"]
package errorvalue

import (
	"encoding/json"
	"errors"

	"cases/out"
)

func reply(cause error) ([]byte, error) { return json.Marshal(map[string]any{"error": cause}) }

func Run() (bool, error) {
	b, err := reply(errors.New("ada"))
	return out.Has(b, "ada"), err
}
