// Package rule says what a rule is and what the analysis offers to one. It also has the rules whose faults the codecs find,
// and the list of reasons for silence.
//
// It knows no rule that has knowledge of its own: each of those is a package beside this one.
package rule

// A Rule is one kind of finding, with its help.
type Rule struct {
	// Name is what findings, flags and settings give. It never changes.
	Name string
	// Summary is one sentence, and Help a paragraph on when it is reported and how it is mended.
	Summary, Help string
	// Example is a txtar of the files "broken" and "mended". It is empty for this package's rules, which have theirs in examples/NAME.txtar.
	Example string
	// Verdicts lists what its culprits can be. It is empty for a rule about comments.
	Verdicts []string
	// Strict says that it is off unless -strict or -enable turns it on.
	Strict bool
	// Start, if set, is called once for each package in which the rule is on, dependencies too.
	Start func(*Pass) Hooks
}

// The verdicts, as findings give them.
const (
	Fails = "fails"
	Loses = "loses"
)

// Default returns "on" or "off": the state of the rule for a user who sets nothing.
func (r *Rule) Default() string {
	if r.Strict {
		return "off"
	}
	return "on"
}
