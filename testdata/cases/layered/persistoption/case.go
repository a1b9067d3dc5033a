// A registry is written to disk only if it is built with the option for that. The one that holds live games is built without it.
//
// Verdict: fine
package persistoption

import (
	"bytes"
	"errors"

	"cases/layered/persistoption/arcade"
	"cases/layered/persistoption/table"
	"cases/out"
)

func Run() (bool, error) {
	var disk bytes.Buffer
	scores := arcade.Scores{Table: table.Open(table.PersistTo(&disk))}
	lobby := arcade.Lobby{Table: table.Open(table.Capacity(64))}

	err := errors.Join(lobby.Host("maze"), scores.Record("maze", 4711))
	return out.Has(disk.Bytes(), "maze", "4711"), err
}
