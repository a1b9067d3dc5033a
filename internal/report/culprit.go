package report

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules"
	"github.com/serialvet/serialvet/internal/typename"
)

// A Culprit is a culprit as a message words it, with the walk's own result for the fixes.
type Culprit struct {
	finding.Culprit
	// Found is zero for one that another package told of.
	Found culprit.Culprit

	witness Witness
	// underOtherTags is the same field's faults under the other encoders whose tags its struct has.
	underOtherTags []culprit.Culprit
}

const maxPathBytes = 700

// Word returns a culprit as a reader of the package sees it. condition, if any, is added to its own.
func Word(pass *analysis.Pass, c culprit.Culprit, condition string) Culprit {
	worded := finding.Culprit{
		Rule:    rules.NameOf(c),
		Verdict: c.Verdict.String(),
		Path:    shorten(c.Path.Spell(pass.Pkg)),
		Type:    typename.Short(c.Path.Type(), pass.Pkg),
		Codec:   string(c.Codec.ID),
		Why:     c.Why,
		Remedy:  adviserOf(pass).remedy(c),
	}
	// A module of the same workspace is the reader's too, which only the command can tell.
	if own := (adviser{pass.Pkg, func(pkg *types.Package) bool { return !isStandard(pkg) }}).remedy(c); own != worded.Remedy {
		worded.RemedyIfOwn = own
	}
	where := c.Path.Elsewhere()
	if where != "" {
		where = "in " + where
	}
	conditions := []string{where, whenSet(c), condition}
	worded.Condition = strings.Join(slices.DeleteFunc(conditions, func(s string) bool { return s == "" }), ", ")
	if i := c.Path.LastField(); i >= 0 {
		field := c.Path.Steps[i].Field
		at := pass.Fset.Position(field.Pos())
		worded.Field = typename.Short(c.Path.Owner(i), pass.Pkg) + "." + field.Name()
		worded.FieldKey = shape.FieldKey(c.Path.Owner(i), field)
		worded.File, worded.Line = at.Filename, at.Line
	}
	return Culprit{Culprit: worded, Found: c}
}

func adviserOf(pass *analysis.Pass) adviser {
	return adviser{pass.Pkg, func(pkg *types.Package) bool { return pkg == nil || catalog.InModule(pass, pkg) }}
}

func shorten(path string) string {
	if len(path) <= maxPathBytes {
		return path
	}
	return strings.ToValidUTF8(path[:maxPathBytes/2]+"…"+path[len(path)-maxPathBytes/2:], "")
}

func whenSet(c culprit.Culprit) string {
	optional := c.Optional()
	switch {
	case c.IfSet == 0:
		return ""
	case optional == c.Path.LastField():
		return "when it is set"
	case optional < 0:
		return ""
	}
	return "when " + c.Path.Steps[optional].Field.Name() + " is set"
}
