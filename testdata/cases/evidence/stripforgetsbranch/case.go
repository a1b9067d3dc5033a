// A method in another package clears the hooks, but returns early where there is no secret to hide.
//
// Verdict: fails
// Path: Config.Hooks.OnStart
package stripforgetsbranch

import (
	"encoding/json"

	"cases/evidence/stripforgetsbranch/config"
	"cases/out"
)

func Run() (bool, error) {
	c := config.New("ada")
	c.Sanitize()
	b, err := json.Marshal(c)
	return out.Has(b, "ada"), err
}
