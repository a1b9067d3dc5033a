// Package variables has variables whose first value counts, and ones that something may change.
package variables

import (
	"encoding/json"
	"fmt"
	"os"

	"constructs/kinds"
)

var (
	Entries           = map[string]any{"job": kinds.Job{}}
	Passed            = map[string]any{"job": kinds.Job{}}
	printed           = &kinds.Envelope{Body: kinds.Job{}}
	counted           = &kinds.Envelope{Body: kinds.Job{}} // reported
	pointer           = &kinds.Envelope{Body: kinds.Job{}}
	First, Second any = kinds.Job{}, kinds.Plain{}
	Version           = "1"
)

func count(e *kinds.Envelope) int { return len(e.Kind) }

func show(e *kinds.Envelope) { fmt.Println(e) }

func Printed() {
	fmt.Println(printed)
	json.Marshal(printed) // reported
}

func Counted() {
	count(counted)
	json.Marshal(counted)
}

func Pointer() { json.Marshal(pointer) } // reported

func Args() { json.Marshal([]any{os.Stdout != nil, Version}) }

type Probe interface{ Run() }

type Live struct{ Stop func() }

func (Live) Run() {}

type Variant interface{ variant() }

func (Live) variant() {}

type Many struct {
	Probe   Probe
	Variant Variant
}

func a(m *Many) { m.Probe, m.Variant = Live{}, Live{} }
func b(m *Many) { m.Probe, m.Variant = Live{}, Live{} }
func c(m *Many) { m.Probe, m.Variant = Live{}, Live{} }
func d(m *Many) { m.Probe, m.Variant = Live{}, Live{} }

type hidden struct{ Probe Probe }

func fill(h *hidden) { h.Probe = Live{} }

var all struct {
	many   map[string]Many
	hidden map[string]hidden
}

func Collected() { json.Marshal(all.many); json.Marshal(all.hidden) } // reported
