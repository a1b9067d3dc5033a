package report

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/typename"
	"github.com/serialvet/serialvet/internal/value"
)

// A Culprit is one with its words.
type Culprit struct {
	finding.Culprit
	// Found is zero for one that another package told of.
	Found culprit.Culprit
}

const maxText = 700 // bytes of one path

// Word returns a culprit as a reader of the package sees it. condition, if any, is added to its own.
func Word(pass *analysis.Pass, c culprit.Culprit, condition string) Culprit {
	worded := finding.Culprit{
		Verdict: c.Verdict.String(),
		Path:    shorten(c.Path.Spell(pass.Pkg)),
		Type:    typename.Short(c.Path.Type(), pass.Pkg),
		Codec:   string(c.Codec.ID),
		Why:     c.Why,
		Remedy:  advice(c.Remedy, c.Codec),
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

// advice returns the remedy that goes with a fault, or "".
func advice(remedy codec.Remedy, c *codec.Codec) string {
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

func plainlySet(c culprit.Culprit, field int) bool {
	v := c.Value
	if field < len(c.Path.Steps)-1 {
		return c.IfSet <= field
	}
	return !v.MaybeZero() || v.Set || len(v.Funcs)+len(v.Holds) > 0 || slices.ContainsFunc(v.From, isWhole)
}

// isWhole reports whether a field holds a value of its own, and not just its share of a struct that is not in view.
func isWhole(in value.Input) bool { return in.Sym.Parent == nil || in.Sym.Step.Kind != value.Field }
