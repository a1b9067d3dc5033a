package report

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A Fixable is a report with the syntax that a fix may edit.
type Fixable struct {
	*Report
	Arg  ast.Expr // nil if the value has no expression of its own
	Decl ast.Node
	// CuredByPointer says that nothing would be wrong with a pointer to the argument, and that the callee would take one.
	CuredByPointer bool
	// Exposed says that code on the way to the encoder also keeps the value or looks at it, and so may depend on the types in it.
	Exposed bool
}

// Fixes returns a fix, or none, for each report. A fix is offered only if it cures all of a report's culprits.
// It also completes the reports with what their syntax shows, so it comes before [Report.Diagnostic].
func Fixes(pass *analysis.Pass, reports []Fixable) [][]analysis.SuggestedFix {
	fixes := make([][]analysis.SuggestedFix, len(reports))
	skips := newSkips(pass, reports)
	plans := make([]plan, len(reports))
	for i, r := range reports {
		refine(pass, r)
		plans[i] = planFor(pass, r, skips)
		r.leaveToCommand(pass, plans[i].foreign)
		if len(plans[i].foreign) > 0 {
			plans[i] = plan{} // the rest follows once the command has added those tags
		}
		skips.choose(plans[i].skips)
	}
	for i, p := range plans {
		edits, ok := skips.edits(p.skips)
		edits = append(edits, p.edits...)
		if ok && len(edits) > 0 {
			fixes[i] = []analysis.SuggestedFix{{Message: p.title(), TextEdits: edits}}
		}
	}
	return fixes
}

// A plan cures each culprit of one report.
type plan struct {
	skips, foreign []skip // in this package, and in others
	edits          []analysis.TextEdit
	titles         []string // of the edits
}

// planFor returns the zero plan unless each culprit has a fix.
func planFor(pass *analysis.Pass, r Fixable, skips *skips) plan {
	var p plan
	if generated(pass, r.Pos) {
		return p
	}
	if r.CuredByPointer && addressable(pass.TypesInfo, r.Arg) && !r.runsLater() {
		p.edit("Pass a pointer", addressOf(pass.TypesInfo, r.Arg))
		return p
	}
	for _, c := range r.Culprits {
		for _, found := range append([]culprit.Culprit{c.Found}, c.underOtherTags...) {
			if !p.cure(pass, r, found, skips) {
				return plan{}
			}
		}
	}
	if !skips.whole(p.skips) {
		return plan{}
	}
	return p
}

// cure adds the fix for one culprit, and reports whether there is one.
func (p *plan) cure(pass *analysis.Pass, r Fixable, c culprit.Culprit, skips *skips) bool {
	if fn := forgottenCall(pass.TypesInfo, r, c); fn != nil {
		edit, ok := callEdit(pass.TypesInfo, fn, c.Codec)
		p.edit("Call "+types.ExprString(fn), edit)
		return ok && !r.runsLater() && !r.Exposed
	}
	switch c.Kind {
	case codec.Machinery:
		s, ok := skips.skipFor(c)
		if s.decl == nil {
			p.foreign = append(p.foreign, s)
		} else {
			p.skips = append(p.skips, s)
		}
		return ok
	case codec.ErrorText:
		if err := errorEntry(pass.TypesInfo, r, c); err != nil {
			p.edit("Encode the error's text", analysis.TextEdit{Pos: err.End(), End: err.End(), NewText: []byte(".Error()")})
			return true
		}
	}
	return false
}

func (p *plan) edit(title string, edit analysis.TextEdit) {
	p.edits = append(p.edits, edit)
	if !slices.Contains(p.titles, title) {
		p.titles = append(p.titles, title)
	}
}

func (p plan) title() string {
	var names, parts []string
	for _, s := range p.skips {
		if !slices.Contains(names, s.field.Name()) {
			names = append(names, s.field.Name())
		}
	}
	if len(names) > 0 {
		parts = append(parts, "Skip "+strings.Join(names, ", ")+" with a tag")
	}
	return strings.Join(append(parts, p.titles...), "; ")
}

func fileOf(pass *analysis.Pass, pos token.Pos) *ast.File {
	for _, file := range pass.Files {
		if file.FileStart <= pos && pos < file.FileEnd {
			return file
		}
	}
	return nil
}

// generated reports whether an edit at pos would be lost, or would land in a file that cgo made.
func generated(pass *analysis.Pass, pos token.Pos) bool {
	file := fileOf(pass, pos)
	return file == nil || ast.IsGenerated(file)
}

func addressable(info *types.Info, e ast.Expr) bool {
	_, literal := e.(*ast.CompositeLit)
	return e != nil && (literal || info.Types[e].Addressable())
}

// addressOf turns v into &v, and *p into p unless p has a defined type, which lacks the pointer's methods.
func addressOf(info *types.Info, e ast.Expr) analysis.TextEdit {
	if star, ok := e.(*ast.StarExpr); ok && types.Identical(info.TypeOf(star.X), types.NewPointer(info.TypeOf(e))) {
		return analysis.TextEdit{Pos: star.Star, End: star.Star + 1}
	}
	return analysis.TextEdit{Pos: e.Pos(), End: e.Pos(), NewText: []byte("&")}
}
