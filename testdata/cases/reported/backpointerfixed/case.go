// The pointer back at the node above is left out.
//
// Verdict: fine
package backpointerfixed

import (
	"encoding/json"

	"cases/out"
	"cases/reported/backpointerfixed/audit"
)

func render(run *audit.Run) ([]byte, error) { return json.MarshalIndent(run.Top, "", " ") }

func Run() (bool, error) {
	b, err := render(audit.Start(audit.Plan{Name: "ada", Parts: []audit.Plan{{Name: "disks"}}}))
	return out.Has(b, "ada", "disks"), err
}
