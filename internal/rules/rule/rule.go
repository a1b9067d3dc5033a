// Package rule is the table of rules, and the list of reasons for silence.
//
// It says which rule a culprit falls under and whether that is on. It finds nothing itself.
package rule

import (
	"fmt"
	"slices"
	"strings"
)

// A Rule is one kind of finding, with its help. Its examples are in examples/NAME.txtar.
type Rule struct {
	// Name is what findings, flags and settings give. It never changes.
	Name string
	// Summary is one sentence, and Help a paragraph on when it is reported and how it is mended.
	Summary, Help string
	// Verdicts lists what its culprits can be: "fails", "loses", both, or nothing for a rule about comments.
	Verdicts []string
	// Strict says that it is off unless -strict or -enable turns it on.
	Strict bool
}

// All returns the rules in the order of the manual.
func All() []*Rule {
	return []*Rule{
		&Unsupported, &Cycle, &Unregistered, &UnregisteredInput, &RecursiveMarshaler, &DecodeTarget,
		&LostError, &SkippedMarshaler, &LostResource, &NothingExported, &Unexported, &LostField,
		&Tagged, &Directive, &UnusedIgnore,
	}
}

// Parse returns the rule that a user named, or an error that lists them all.
func Parse(name string) (*Rule, error) {
	var names []string
	for _, r := range All() {
		if r.Name == name {
			return r, nil
		}
		names = append(names, r.Name)
	}
	return nil, fmt.Errorf("unknown rule %q; the rules are %s", name, strings.Join(names, ", "))
}

// Default returns "on" or "off": the state of the rule for a user who sets nothing.
func (r *Rule) Default() string {
	if r.Strict {
		return "off"
	}
	return "on"
}

// A Selection is the rules that a user has chosen.
type Selection struct {
	// Loses and Strict are groups: all losses, and the rules that are off by default.
	Loses, Strict bool
	// Enable overrides the groups, and Disable overrides both.
	Enable, Disable []string
}

// Reports says whether a finding of the named rule is reported. verdict is empty if it has no culprit.
func (s Selection) Reports(name, verdict string) bool {
	switch {
	case slices.Contains(s.Disable, name):
		return false
	case slices.Contains(s.Enable, name):
		return true
	case verdict == loses && !s.Loses:
		return false
	}
	r, err := Parse(name)
	return err == nil && (!r.Strict || s.Strict)
}

// WantsLosses reports whether any loss may be reported, so that the analysis has to look for them.
func (s Selection) WantsLosses() bool {
	return s.Loses || slices.ContainsFunc(All(), func(r *Rule) bool {
		return slices.Contains(r.Verdicts, loses) && s.Reports(r.Name, loses)
	})
}

// The verdicts, as findings give them.
const (
	fails = "fails"
	loses = "loses"
)
