// The constructor sets the hooks, and the only caller of the encoding function clears them first.
//
// Verdict: fine
package clearedbycaller

import (
	"encoding/json"

	"cases/out"
)

type Hooks struct{ OnStart func() }

type Config struct {
	Name  string
	Hooks *Hooks `json:"hooks,omitempty"`
}

func New(name string) *Config { return &Config{Name: name, Hooks: &Hooks{OnStart: func() {}}} }

func save(c *Config) ([]byte, error) { return json.Marshal(c) }

func Run() (bool, error) {
	c := New("ada")
	c.Hooks = nil
	b, err := save(c)
	return out.Has(b, "ada"), err
}
