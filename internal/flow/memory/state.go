package memory

import "github.com/serialvet/serialvet/internal/flow/value"

// Merge joins states in pairs, so that a wide switch does not compare each case with the sum of all before it.
func (m *Memory) Merge(states []State) State {
	if len(states) == 1 {
		return states[0]
	}
	a, b := m.Merge(states[:len(states)/2]), m.Merge(states[len(states)/2:])
	when := a.When.Or(b.When)
	return State{m.mergeHeaps(a, b, when, false), when}
}

// MergeRound adds what one round of a loop has left behind to the state at its start.
func (m *Memory) MergeRound(ends []State) {
	m.heap = m.mergeHeaps(m.State(), m.Merge(ends), m.When, true)
}

func (m *Memory) mergeHeaps(a, b State, common value.When, loop bool) *heap {
	onlyA, onlyB := a.When.Without(common), b.When.Without(common)
	return a.heap.merge(b.heap, func(place *value.Sym, x, y *value.Value) *value.Value {
		if swept := m.swept[place]; loop && swept != nil {
			return swept
		}
		x, y = m.orInitial(x, place), m.orInitial(y, place)
		// if m != nil { delete(m, "conn") }
		if a.When.BehindNil(place) {
			return y
		} else if b.When.BehindNil(place) {
			return x
		}
		if !m.Spend(4 + len(x.Parts) + len(y.Parts) + weight(x) + weight(y)) {
			return x
		}
		// What may have been changed on one route is not relied on after it.
		if hasEscaped(x) && y != value.None {
			return x
		} else if hasEscaped(y) && x != value.None {
			return y
		}
		return m.Join(x.UnderWhereDifferent(y, onlyA), y.UnderWhereDifferent(x, onlyB))
	})
}

// weight is the work of merging the types in a container's elements.
func weight(content *value.Value) int {
	if elements := content.Listed(value.AnyElem); elements != nil {
		return 4 * len(elements.Holds)
	}
	return 4 * len(content.Holds)
}

// A State is what holds at one point of a function.
type State struct {
	heap *heap
	When value.When
}

// State returns what holds now.
func (m *Memory) State() State { return State{m.heap, m.When} }

// Restore makes a state the one that holds.
func (m *Memory) Restore(s State) { m.heap, m.When = s.heap, s.When }

// Under returns the state with another condition.
func (s State) Under(when value.When) *State { return &State{s.heap, when} }
