package changer

import (
	"encoding/json"

	"constructs/variables"
)

func strip(m map[string]any) { delete(m, "job") }

func Entries() {
	variables.Entries["count"] = 1
	json.Marshal(variables.Entries) // reported
}

func Passed() {
	strip(variables.Passed)
	json.Marshal(variables.Passed["plain"])
}

func Exposed(m *variables.Many, fill func(*variables.Probe), all map[string]variables.Many) {
	fill(&m.Probe)
	json.Marshal(all) // reported
}
