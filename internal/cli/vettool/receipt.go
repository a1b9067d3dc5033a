package vettool

import (
	"encoding/json"
	"path/filepath"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/serialvet/serialvet/internal/finding"
)

// A receipt has the fields of a finding.Finding that it needs. To prepare the encoder for all of those takes long in so short a process.
type receipt struct {
	Kind    finding.Kind              `json:"kind"`
	Sources map[string]finding.Digest `json:"sources,omitempty"`
}

// addReceipt gives every package a diagnostic, which says what text was analyzed. Without one,
// go vet's output would not tell a clean package from one that it never reached.
func addReceipt(a *analysis.Analyzer, config *unitchecker.Config) {
	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		result, err := run(pass)
		data, _ := json.Marshal(receipt{finding.Receipt, sourcesOf(pass, config)}) // it holds only strings
		pass.Report(analysis.Diagnostic{Pos: pass.Files[0].Package, Category: string(data), Message: "analyzed"})
		return result, err
	}
}

// sourcesOf hashes the files that a person may be editing. Those that cgo makes lie in another folder.
func sourcesOf(pass *analysis.Pass, config *unitchecker.Config) map[string]finding.Digest {
	if config.ModuleVersion != "" || config.Standard[config.ImportPath] {
		return nil
	}
	sources := make(map[string]finding.Digest)
	for _, file := range config.GoFiles {
		if filepath.Dir(file) == config.Dir {
			text, _ := pass.ReadFile(file) // it was parsed
			sources[file] = finding.DigestOf(text)
		}
	}
	return sources
}
