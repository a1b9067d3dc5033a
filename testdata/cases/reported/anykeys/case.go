// A map with interface keys, as some YAML decoders produce.
//
// Verdict: fails
// Path: ...
package anykeys

import (
	"encoding/json"

	"cases/out"
)

func convert(document map[any]any) ([]byte, error) { return json.Marshal(document) }

func Run() (bool, error) {
	b, err := convert(map[any]any{true: "ada"})
	return out.Has(b, "ada"), err
}
