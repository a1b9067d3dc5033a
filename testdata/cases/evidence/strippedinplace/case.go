// A method in another package clears the hooks in place before the value is encoded.
//
// Verdict: fine
package strippedinplace

import (
	"encoding/json"

	"cases/evidence/strippedinplace/config"
	"cases/out"
)

func Run() (bool, error) {
	c := config.New("ada")
	c.Sanitize()
	b, err := json.Marshal(c)
	return out.Has(b, "ada"), err
}
