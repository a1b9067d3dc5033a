package report

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/codec"
)

// A Fixable is a report with the syntax that a fix may edit.
type Fixable struct {
	*Report
	Arg  ast.Expr // nil if the value has no expression of its own
	Decl ast.Node
	// CuredByPointer says that nothing would be wrong with a pointer to the argument, and that the callee would take one.
	CuredByPointer bool
}

// Fixes returns a fix, or none, for each report. A fix is offered only if it cures all of a report's culprits.
func Fixes(pass *analysis.Pass, reports []Fixable) [][]analysis.SuggestedFix {
	fixes := make([][]analysis.SuggestedFix, len(reports))
	skips := newSkips(pass, reports)
	plans := make([]plan, len(reports))
	for i, r := range reports {
		if generated(pass, r.Pos) {
			continue
		}
		if r.CuredByPointer && addressable(pass.TypesInfo, r.Arg) {
			fixes[i] = []analysis.SuggestedFix{{Message: "Pass a pointer", TextEdits: []analysis.TextEdit{addressOf(r.Arg)}}}
		} else if p, ok := planFor(pass, r, skips); ok {
			plans[i] = p
			skips.choose(p.skips)
		}
	}
	for i, p := range plans {
		edits, ok := skips.edits(p.skips)
		if edits = append(edits, p.edits...); ok && len(edits) > 0 {
			fixes[i] = []analysis.SuggestedFix{{Message: p.title(), TextEdits: edits}}
		}
	}
	return fixes
}

// A plan cures each culprit of one report.
type plan struct {
	skips []skip
	edits []analysis.TextEdit
}

func planFor(pass *analysis.Pass, r Fixable, skips *skips) (p plan, ok bool) {
	for _, c := range r.Culprits {
		switch c.Found.Remedy {
		case codec.Skip:
			s, ok := skips.skipFor(c.Found)
			if !ok {
				return p, false
			}
			p.skips = append(p.skips, s)
		case codec.UseText:
			err := errorEntry(pass.TypesInfo, r, c)
			if err == nil {
				return p, false
			}
			p.edits = append(p.edits, analysis.TextEdit{Pos: err.End(), End: err.End(), NewText: []byte(".Error()")})
		default:
			return p, false
		}
	}
	return p, skips.whole(p.skips)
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
	if len(p.edits) > 0 {
		parts = append(parts, "Encode the error's text")
	}
	return strings.Join(parts, "; ")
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

func addressOf(e ast.Expr) analysis.TextEdit {
	if star, ok := e.(*ast.StarExpr); ok {
		return analysis.TextEdit{Pos: star.Pos(), End: star.X.Pos()}
	}
	return analysis.TextEdit{Pos: e.Pos(), End: e.Pos(), NewText: []byte("&")}
}
