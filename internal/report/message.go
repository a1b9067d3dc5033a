// Package report words culprits as a message, and offers a fix for them.
//
// It decides neither what is a culprit nor whether it is reported.
package report

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Report is all that is wrong with one argument.
type Report struct {
	Pos, End token.Pos
	Function string
	Callee   string
	Route    []string
	Culprits []Culprit
	// Partial says that there are more paths than those listed.
	Partial bool
	// Link is set if the value reaches the encoder through a slot.
	Link finding.Link
	// Anchor names the call that has the value, if the report stands at the wiring.
	Anchor anchor.Anchor

	across finding.Across
}

const maxShown = 10

// Add adds a culprit. A path is named once, with the worst of its verdicts.
func (r *Report) Add(c Culprit) {
	i := slices.IndexFunc(r.Culprits, func(old Culprit) bool { return old.Path == c.Path })
	switch {
	case i < 0:
		r.Culprits = append(r.Culprits, c)
	case r.Culprits[i].Verdict != c.Verdict && c.Verdict == codec.Fails.String():
		r.Culprits[i] = c
	}
}

// shown returns the culprits that fit into a message, failures first. Each field comes before any second path to one.
func (r *Report) shown() []Culprit {
	shown := slices.Clone(r.Culprits)
	byVerdict := func(a, b Culprit) int { return cmp.Compare(a.Verdict, b.Verdict) }
	slices.SortStableFunc(shown, byVerdict)
	if len(shown) > maxShown {
		rank := func(c Culprit) int {
			if c.Found.Again {
				return 1
			}
			return 0
		}
		slices.SortStableFunc(shown, func(a, b Culprit) int { return rank(a) - rank(b) })
		shown = shown[:maxShown]
		slices.SortStableFunc(shown, byVerdict)
	}
	return shown
}

// Diagnostic returns the report as a diagnostic, and as data.
func (r *Report) Diagnostic() (analysis.Diagnostic, finding.Finding) {
	shown := r.shown()
	data := finding.Finding{Kind: finding.Value, Function: r.Function, Callee: r.Callee, Route: r.Route, More: len(r.Culprits) - len(shown), Across: r.across, Link: r.Link}
	data.Anchor = r.Anchor
	d := analysis.Diagnostic{Pos: r.Pos, End: r.End}
	var clauses, rules []string
	var stores []analysis.RelatedInformation
	var declared []*types.Var
	for _, c := range shown {
		data.Culprits = append(data.Culprits, c.Culprit)
		data.Remedy = cmp.Or(data.Remedy, c.Remedy)
		data.Rule = cmp.Or(data.Rule, c.Rule)
		clauses = append(clauses, clause(c.Culprit))
		if !slices.Contains(rules, c.Rule) {
			rules = append(rules, c.Rule)
		}
		if set := c.witness.related(); set.Pos.IsValid() && !slices.Contains(stores, set) {
			stores = append(stores, set)
		}
		if field := c.Found.Path.Field(); r.isElsewhere(field) && !slices.Contains(declared, field) {
			declared = append(declared, field)
			d.Related = append(d.Related, analysis.RelatedInformation{Pos: field.Pos(), Message: field.Name() + " is declared here"})
		}
	}
	d.Related = append(d.Related, stores...)
	switch {
	case data.More > 0 && r.Partial:
		clauses = append(clauses, fmt.Sprintf("and at least %d more", data.More))
	case data.More > 0:
		clauses = append(clauses, fmt.Sprintf("and %d more", data.More))
	}
	if len(r.Route) > 0 {
		clauses = append(clauses, "via "+strings.Join(r.Route, " → "))
	}
	if link := r.Link.String(); link != "" {
		clauses = append(clauses, link)
	}
	if data.Remedy != "" {
		clauses = append(clauses, data.Remedy)
	}
	for _, c := range shown {
		// The first culprit's remedy would mislead about a func that only lacks its call.
		if isUncalled(c.Found) && !slices.Contains(clauses, c.Remedy) {
			clauses = append(clauses, c.Remedy)
		}
	}
	for _, c := range shown {
		if c.Caution != "" {
			clauses = append(clauses, c.CautionClause())
		}
	}
	d.Message = r.Callee + " " + strings.Join(clauses, "; ") + finding.Label(rules...)
	d.Category = data.Rule
	return d, data
}

// isElsewhere reports whether a field, which may be nil, has a known place other than the report's.
func (r *Report) isElsewhere(field *types.Var) bool {
	return field != nil && field.Pos().IsValid() && field.Pos() != r.Pos
}

func clause(c finding.Culprit) string {
	text := c.Verdict + " "
	if c.Verdict == codec.Fails.String() {
		text += "on "
	}
	text += c.Path + " (" + c.TypeNote(c.Path) + ")"
	if c.Condition != "" {
		text += " " + c.Condition
	}
	if c.SetIn != "" {
		text += ", as it is in " + c.SetIn
	}
	return text + ": " + c.Why
}
