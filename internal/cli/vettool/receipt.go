package vettool

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/serialvet/serialvet/internal/finding"
)

// addReceipt gives every package a diagnostic, which says what text was analyzed. Without one,
// go vet's output would not tell a clean package from one that it never reached.
func addReceipt(a *analysis.Analyzer, unit *unitchecker.Config) {
	// The driver reads the files itself, so they are hashed before and after it does.
	before := sourcesOf(unit)
	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		result, err := run(pass)
		if maps.Equal(before, sourcesOf(unit)) {
			data, _ := json.Marshal(finding.Finding{Kind: finding.Receipt, Sources: before}) // it holds only strings
			pass.Report(analysis.Diagnostic{Pos: pass.Files[0].Package, Category: string(data), Message: "analyzed"})
		}
		return result, err
	}
}

// sourcesOf hashes the files that a person may be editing. Those that cgo makes lie in another folder.
func sourcesOf(unit *unitchecker.Config) map[string]finding.Digest {
	if unit.ModuleVersion != "" || unit.Standard[unit.ImportPath] {
		return nil
	}
	sources := make(map[string]finding.Digest)
	for _, file := range unit.GoFiles {
		if filepath.Dir(file) == unit.Dir {
			text, _ := os.ReadFile(file) // the driver reports a file that cannot be read
			sources[file] = finding.DigestOf(text)
		}
	}
	return sources
}
