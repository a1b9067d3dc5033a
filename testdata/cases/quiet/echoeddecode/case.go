// A handler sends back what it has just decoded. A decoder cannot set an error, and the code that sets it has other values.
//
// Verdict: fine
package echoeddecode

import (
	"encoding/json"

	"cases/out"
)

type Attempt struct {
	Note string `json:"note"`
	Err  error  `json:"err,omitempty"`
}

type Backup struct {
	Attempts []*Attempt `json:"attempts"`
}

var history []*Attempt

// Record keeps an attempt in memory. Nothing encodes that list.
func Record(note string, err error) { history = append(history, &Attempt{Note: note, Err: err}) }

func restore(upload []byte) ([]byte, error) {
	var backup *Backup
	if err := json.Unmarshal(upload, &backup); err != nil {
		return nil, err
	}
	return json.Marshal(backup)
}

func Run() (bool, error) {
	b, err := restore([]byte(`{"attempts":[{"note":"ada"}]}`))
	return out.Has(b, "ada"), err
}
