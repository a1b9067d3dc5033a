package vettool

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// keepSafeFixes drops the fixes that would damage a file if they were applied from go vet's JSON.
func keepSafeFixes(a *analysis.Analyzer) {
	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		isUnsafe := func(fix analysis.SuggestedFix) bool {
			return slices.ContainsFunc(fix.TextEdits, func(edit analysis.TextEdit) bool { return !editable(pass, edit) })
		}
		edited := *pass
		edited.Report = func(d analysis.Diagnostic) {
			d.SuggestedFixes = slices.DeleteFunc(d.SuggestedFixes, isUnsafe)
			pass.Report(d)
		}
		return run(&edited)
	}
}

// editable reports whether the edit lies in a file that a person wrote. Under cgo
// and //line directives, the JSON would pair one file's name with another's offsets.
func editable(pass *analysis.Pass, edit analysis.TextEdit) bool {
	for _, file := range pass.Files {
		if file.FileStart <= edit.Pos && edit.Pos <= file.FileEnd {
			return !ast.IsGenerated(file) && pass.Fset.Position(edit.Pos).Filename == pass.Fset.File(edit.Pos).Name()
		}
	}
	return false
}
