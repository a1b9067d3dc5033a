// A method in another package clears the hooks in its copy, and forgets the TLS configuration.
//
// Verdict: fails
// Path: Config.TLS
package stripforgetsfield

import (
	"encoding/json"

	"cases/evidence/stripforgetsfield/config"
	"cases/out"
)

func Run() (bool, error) {
	b, err := json.Marshal(config.New("ada").Public())
	return out.Has(b, "ada"), err
}
