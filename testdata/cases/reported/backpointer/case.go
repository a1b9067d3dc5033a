// Each node of a result tree lists its children and points back at the node above it.
//
// Verdict: fails
// Path: Section.Above
package backpointer

import (
	"encoding/json"

	"cases/out"
	"cases/reported/backpointer/audit"
)

func render(run *audit.Run) ([]byte, error) { return json.MarshalIndent(run.Top, "", " ") }

func Run() (bool, error) {
	b, err := render(audit.Start(audit.Plan{Name: "ada", Parts: []audit.Plan{{Name: "disks"}}}))
	return out.Has(b, "ada", "disks"), err
}
