// A method is put into the map in place of its result.
//
// Verdict: fails
// Path: ...["name"]
package forgottencall

import (
	"encoding/json"

	"cases/out"
)

type User struct{ first string }

func (u User) Name() string { return u.first }

func Run() (bool, error) {
	b, err := json.Marshal(map[string]any{"id": 1, "name": User{"ada"}.Name})
	return out.Has(b, "ada"), err
}
