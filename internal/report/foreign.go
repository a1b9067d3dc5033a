package report

import (
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/finding"
)

// fieldRef names a field to the command. The column of a position in another package is not known.
func fieldRef(pass *analysis.Pass, field *types.Var) finding.FieldRef {
	at := pass.Fset.Position(field.Pos())
	return finding.FieldRef{File: at.Filename, Line: at.Line, Name: field.Name()}
}

// givenFields returns the fields at fault that the call plainly sets. They are meant to be sent, so no fix skips them.
func (r *Report) givenFields() []*types.Var {
	var fields []*types.Var
	for _, c := range r.Culprits {
		if i := c.Found.Path.LastField(); i >= 0 && plainlySet(c.Found, i) {
			fields = append(fields, c.Found.Path.Field())
		}
	}
	return fields
}

// leaveToCommand records what the command needs for a fix in other packages, which no analyzer may edit.
func (r *Report) leaveToCommand(pass *analysis.Pass, foreign []skip) {
	for _, s := range foreign {
		r.across.Skips = append(r.across.Skips, finding.Skip{Field: fieldRef(pass, s.field), Key: s.key})
	}
	for _, field := range r.givenFields() {
		r.across.Given = append(r.across.Given, fieldRef(pass, field))
	}
}
