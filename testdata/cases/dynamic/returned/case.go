// Another package's function returns the interface.
//
// Verdict: fails
// Path: ...Done
package returned

import (
	"encoding/json"

	"cases/dynamic/returned/jobs"
)

func Run() (bool, error) {
	b, err := json.Marshal(jobs.Status())
	return len(b) > 0, err
}
