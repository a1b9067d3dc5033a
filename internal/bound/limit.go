package bound

import "slices"

type limit struct {
	name string
	max  int
}

// A Widening is a limit past which a value becomes unknown, or a condition is forgotten.
type Widening struct{ *limit }

// A Cutoff is a limit past which a flow is dropped.
type Cutoff struct{ *limit }

// all is filled while the package is initialized.
var all []*limit

func declare(name string, most int) *limit {
	all = append(all, &limit{name, most})
	return all[len(all)-1]
}

func widening(name string, most int) Widening { return Widening{declare(name, most)} }
func cutoff(name string, most int) Cutoff     { return Cutoff{declare(name, most)} }

// Past reports whether n is more than the limit allows.
func (w Widening) Past(n int) bool { return n > w.max }

// Most returns the largest number that is within the limit.
func (w Widening) Most() int { return w.max }

// A Log records which cutoffs were hit.
type Log struct {
	// Hit names them, each once.
	Hit []string
}

// Past reports whether n is more than a cutoff allows, and records that.
func (log *Log) Past(c Cutoff, n int) bool {
	if n <= c.max {
		return false
	}
	log.Add(c.name)
	return true
}

// Add records hits that another Log has found.
func (log *Log) Add(names ...string) {
	for _, name := range names {
		if !slices.Contains(log.Hit, name) {
			log.Hit = append(log.Hit, name)
		}
	}
}

// A Meter counts work against a cutoff.
type Meter struct {
	Limit Cutoff
	// Allowance is work that does not count.
	Allowance int
	Spent     int
	Log
}

// Spend counts work, and reports whether any is left.
func (m *Meter) Spend(work int) bool {
	m.Spent += work
	return !m.Past(m.Limit, m.Spent-m.Allowance)
}

// Exhausted reports whether the work went past the limit.
func (m *Meter) Exhausted() bool { return len(m.Hit) > 0 }

// WithEachLowered calls try once for each Widening and Cutoff, while that one is at most so high.
// It is for a test, beside which no analysis may run.
func WithEachLowered(most int, try func(name string)) {
	for _, l := range all {
		usual := l.max
		l.max = min(most, usual)
		try(l.name)
		l.max = usual
	}
}

// WithAllChanged calls try while each limit is what change makes of it. It is for tests, and nothing else may run meanwhile.
func WithAllChanged(change func(usual int) int, try func()) {
	for _, l := range all {
		defer func(usual int) { l.max = usual }(l.max)
		l.max = change(l.max)
	}
	try()
}
