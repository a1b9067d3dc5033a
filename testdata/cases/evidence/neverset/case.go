// Nothing ever sets the pointer behind which the func lies.
//
// Verdict: fine
package neverset

import (
	"encoding/json"

	"cases/out"
)

type Hooks struct{ OnStart func() }

type Config struct {
	Name  string
	Hooks *Hooks `json:",omitempty"`
}

func save(c Config) ([]byte, error) { return json.Marshal(c) }

func Run() (bool, error) {
	b, err := save(Config{Name: "ada"})
	return out.Has(b, "ada"), err
}
