// A constructor in one package sets the hooks, and a function in another encodes the value.
//
// Verdict: fails
// Path: Config.Hooks.OnStart
package setbyconstructor

import (
	"cases/evidence/setbyconstructor/config"
	"cases/evidence/setbyconstructor/store"
	"cases/out"
)

func Run() (bool, error) {
	b, err := store.Save(config.New("ada"))
	return out.Has(b, "ada"), err
}
