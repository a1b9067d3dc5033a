package report

import (
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/report/usage"
)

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

// leaveToCommand records what the command needs to weigh a plan against all packages, and to edit those that no analyzer may.
func (r *Report) leaveToCommand(pass *analysis.Pass, p plan) {
	r.across.Stakes = p.stakes
	for _, field := range r.givenFields() {
		r.across.Given = append(r.across.Given, usage.Ref(pass.Fset, field))
	}
	if p.incomplete {
		return
	}
	r.across.Skips = skipRefs(pass, p.foreign)
	if len(p.foreign) == 0 {
		r.across.Local = skipRefs(pass, p.skips)
	}
}

func skipRefs(pass *analysis.Pass, skips []skip) (refs []finding.Skip) {
	for _, s := range skips {
		refs = append(refs, finding.Skip{Field: usage.Ref(pass.Fset, s.field), Key: s.key})
	}
	return refs
}
