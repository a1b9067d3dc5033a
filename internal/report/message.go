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

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/typename"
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
}

// A Culprit is one with its words.
type Culprit struct {
	finding.Culprit
	// Found is zero for one that another package told of.
	Found culprit.Culprit
}

const (
	maxShown = 10
	maxText  = 700 // bytes of one path
)

// Word returns a culprit as a reader of the package sees it. condition, if any, is added to its own.
func Word(pass *analysis.Pass, c culprit.Culprit, condition string) Culprit {
	worded := finding.Culprit{
		Verdict: c.Verdict.String(),
		Path:    shorten(c.Path.Spell(pass.Pkg)),
		Type:    typename.Short(c.Path.Type(), pass.Pkg),
		Codec:   string(c.Codec.ID),
		Why:     c.Why,
		Remedy:  Remedy(c.Remedy, c.Codec),
	}
	conditions := []string{c.Path.Place(), whenSet(c), condition}
	if conditions[0] != "" {
		conditions[0] = "in " + conditions[0]
	}
	worded.Condition = strings.Join(slices.DeleteFunc(conditions, func(s string) bool { return s == "" }), ", ")
	if i := c.Path.LastField(); i >= 0 {
		field := c.Path.Steps[i].Field
		at := pass.Fset.Position(field.Pos())
		worded.Field = typename.Short(c.Path.Owner(i), pass.Pkg) + "." + field.Name()
		worded.File, worded.Line = at.Filename, at.Line
		if c.Remedy == codec.Skip && field.Pkg() != nil && typename.IsStandard(field.Pkg().Path()) {
			worded.Remedy = "encode only the parts that you need"
		} else if c.Remedy == codec.Skip && plainlySet(c, i) {
			worded.Remedy = "send data that the receiver can rebuild it from"
		} else if c.Remedy == codec.Skip && c.Codec.Tag == "" && field.Embedded() {
			worded.Remedy = "give the field an unexported name"
		}
	} else if c.Remedy == codec.Skip {
		worded.Remedy = "" // there is no field to tag
	}
	return Culprit{worded, c}
}

func shorten(path string) string {
	if len(path) <= maxText {
		return path
	}
	return strings.ToValidUTF8(path[:maxText/2]+"…"+path[len(path)-maxText/2:], "")
}

func whenSet(c culprit.Culprit) string {
	before := culprit.Path{Steps: c.Path.Steps[:c.IfSet]}.LastField()
	switch {
	case c.IfSet == 0:
		return ""
	case before == c.Path.LastField():
		return "when it is set"
	case before < 0:
		return ""
	}
	return "when " + c.Path.Steps[before].Field.Name() + " is set"
}

// Remedy returns the advice that goes with a fault, or "".
func Remedy(remedy codec.Remedy, c *codec.Codec) string {
	switch remedy {
	case codec.Skip:
		if c.Tag == "" {
			return "unexport the field or leave it out"
		}
		return fmt.Sprintf(`tag the field %s:"-" to leave it out`, c.Tag)
	case codec.PassPointer:
		if c.Decodes {
			return "pass a pointer"
		}
		return "encode it through a pointer"
	case codec.UseText:
		return "send the text of its Error method"
	case codec.Export:
		if c.Decodes {
			return "export its fields or give it an unmarshaler"
		}
		return "export its fields or give it a marshaler"
	case codec.Register:
		return "register the type with gob.Register"
	}
	return ""
}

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
	data := finding.Finding{Kind: finding.Value, Function: r.Function, Callee: r.Callee, Route: r.Route, More: len(r.Culprits) - len(shown)}
	d := analysis.Diagnostic{Pos: r.Pos, End: r.End}
	var clauses []string
	var declared []*types.Var
	for _, c := range shown {
		data.Culprits = append(data.Culprits, c.Culprit)
		data.Remedy = cmp.Or(data.Remedy, c.Remedy)
		clauses = append(clauses, clause(c.Culprit))
		if i := c.Found.Path.LastField(); i >= 0 {
			if field := c.Found.Path.Steps[i].Field.Origin(); field.Pos().IsValid() && !slices.Contains(declared, field) {
				declared = append(declared, field)
				d.Related = append(d.Related, analysis.RelatedInformation{Pos: field.Pos(), Message: field.Name() + " is declared here"})
			}
		}
	}
	switch {
	case data.More > 0 && r.Partial:
		clauses = append(clauses, fmt.Sprintf("and at least %d more", data.More))
	case data.More > 0:
		clauses = append(clauses, fmt.Sprintf("and %d more", data.More))
	}
	if len(r.Route) > 0 {
		clauses = append(clauses, "via "+strings.Join(r.Route, " → "))
	}
	if data.Remedy != "" {
		clauses = append(clauses, data.Remedy)
	}
	d.Message = r.Callee + " " + strings.Join(clauses, "; ")
	return d, data
}

func clause(c finding.Culprit) string {
	text := c.Verdict + " "
	if c.Verdict == codec.Fails.String() {
		text += "on "
	}
	text += c.Path + " (" + c.Type + ")"
	if c.Condition != "" {
		text += " " + c.Condition
	}
	return text + ": " + c.Why
}
