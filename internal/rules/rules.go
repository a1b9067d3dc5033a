// Package rules lists the rules, and says which one a culprit falls under and whether that is on.
//
// It finds nothing itself.
package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/rules/cycle"
	"github.com/serialvet/serialvet/internal/rules/gobinput"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/rules/tagged"
	"github.com/serialvet/serialvet/internal/rules/trip"
	"github.com/serialvet/serialvet/internal/rules/unexported"
)

// All returns the rules in the order of the manual.
func All() []*rule.Rule {
	return []*rule.Rule{
		&rule.Unsupported, &cycle.Rule, &rule.Unregistered, &gobinput.Rule, &rule.RecursiveMarshaler, &rule.DecodeTarget,
		&rule.LostError, &rule.SkippedMarshaler, &rule.LostResource, &rule.NothingExported, &unexported.Rule, &rule.LostField,
		&trip.EmptyUnmarshaler, &trip.OneWay, &trip.LeftBehind, &trip.UncalledMarshaler, &trip.ImpossibleAssertion, &trip.LostZero, &trip.UnreadTag,
		&tagged.Rule, &rule.Directive, &rule.UnusedIgnore,
	}
}

// Parse returns the rule that a user named, or an error that lists them all.
func Parse(name string) (*rule.Rule, error) {
	var names []string
	for _, r := range All() {
		if r.Name == name {
			return r, nil
		}
		names = append(names, r.Name)
	}
	return nil, fmt.Errorf("unknown rule %q; the rules are %s", name, strings.Join(names, ", "))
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
	case verdict == rule.Loses && !s.Loses:
		return false
	}
	r, err := Parse(name)
	return err == nil && (!r.Strict || s.Strict)
}

// WantsLosses reports whether any loss may be reported, so that the analysis has to look for them.
func (s Selection) WantsLosses() bool {
	return s.Loses || slices.ContainsFunc(All(), func(r *rule.Rule) bool {
		return slices.Contains(r.Verdicts, rule.Loses) && s.Reports(r.Name, rule.Loses)
	})
}
