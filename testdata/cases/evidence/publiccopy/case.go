// A method in another package returns a copy without the hooks, and only that copy is encoded.
//
// Verdict: fine
package publiccopy

import (
	"encoding/json"

	"cases/evidence/publiccopy/config"
	"cases/out"
)

func Run() (bool, error) {
	b, err := json.Marshal(config.New("ada").Public())
	return out.Has(b, "ada"), err
}
