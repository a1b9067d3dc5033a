package solve

import (
	"sync"

	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// texts describe what others can learn from a result, so that two can be compared. Most never are, so each is made on demand.
type texts struct {
	whole func() string
	// acts leaves out the results and writes, and is empty if nothing else remains.
	acts func() string
	// inCycle is what the other functions of its cycle see.
	inCycle func() string
}

func describeLater(result interp.Result, inCycle func() *summary.Summary) texts {
	sum, assigned := result.Summary, new(summary.Summary)
	for _, a := range result.Assigned {
		assigned.Results = append(assigned.Results, a.Value)
	}
	return texts{
		whole:   sync.OnceValue(func() string { return sum.String() + assigned.String() }),
		acts:    sync.OnceValue(func() string { return describeActs(sum) + assigned.String() }),
		inCycle: sync.OnceValue(func() string { return inCycle().String() + assigned.String() }),
	}
}

func describeActs(sum *summary.Summary) string {
	acts := *sum
	if !sum.Yields() {
		acts.Results = nil
	}
	acts.Writes, acts.Escapes = nil, nil
	return acts.String()
}

// sameActs compares t, which is zero before the first result, with later texts.
func (t texts) sameActs(later texts) bool {
	if t.acts == nil {
		return later.acts() == ""
	}
	return t.acts() == later.acts()
}
