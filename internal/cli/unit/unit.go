// Package unit analyzes one package that go vet describes, and writes its diagnostics as go vet's JSON.
//
// It does the work of x/tools's unitchecker for this one analyzer, and less of it: it leaves out
// the function bodies that the analyzer does not read, and passes facts on without looking up their objects.
package unit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"
)

// ReadConfig reads go vet's description of a package.
func ReadConfig(file string) (*unitchecker.Config, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	config := new(unitchecker.Config)
	if err := json.Unmarshal(data, config); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return config, nil
}

// Analyze runs the analyzer on a package, and writes the archive for its importers and, unless only that is wanted, its diagnostics.
// The pass's ReadFile gives the very text that was parsed.
func Analyze(a *analysis.Analyzer, config *unitchecker.Config) error {
	p, err := load(config)
	if err != nil {
		return err
	}
	var diagnostics []analysis.Diagnostic
	pass := p.pass()
	pass.Analyzer, pass.Report = a, func(d analysis.Diagnostic) { diagnostics = append(diagnostics, d) }
	if _, err := a.Run(pass); err != nil {
		return err
	}
	if err := p.writeArchive(); err != nil {
		return fmt.Errorf("cannot write the types and facts of %s: %w", config.ImportPath, err)
	}
	if config.VetxOnly {
		return nil
	}
	return writeDiagnostics(config, a.Name, p.fset, diagnostics)
}

// moduleOf returns the package's module, or nil. Before Go 1.27, go vet gives only its path and version.
func moduleOf(config *unitchecker.Config) *analysis.Module {
	if config.ModulePath == "" {
		return config.Module
	}
	return cmp.Or(config.Module, &analysis.Module{Path: config.ModulePath, Version: config.ModuleVersion, GoVersion: config.GoVersion})
}
