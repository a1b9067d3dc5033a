package vettool

import (
	"encoding/json"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/finding"
)

// addReceipt gives every package a diagnostic. Without one, go vet's output would
// not tell a clean package from one that it never reached.
func addReceipt(a *analysis.Analyzer) {
	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		if len(pass.Files) > 0 {
			data, _ := json.Marshal(finding.Finding{Kind: finding.Receipt}) // it holds only a string
			pass.Report(analysis.Diagnostic{Pos: pass.Files[0].Package, Category: string(data), Message: "analyzed"})
		}
		return run(pass)
	}
}
