// Package plugin registers serialvet as a module plugin of golangci-lint. Import it for that effect.
package plugin

import (
	"fmt"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/analyzer"
)

func init() { register.Plugin("serialvet", newLinter) }

type linter struct{ analyzer *analysis.Analyzer }

func newLinter(raw any) (register.LinterPlugin, error) {
	settings, err := register.DecodeSettings[analyzer.Settings](raw)
	if err != nil {
		return nil, fmt.Errorf("%w; the settings are loses and strict (true or false), logs (a string), and sink, fork, enable and disable (lists)", err)
	}
	a, err := analyzer.New(settings)
	if err != nil {
		return nil, err
	}
	dropRelated(a)
	return linter{a}, nil
}

func (l linter) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	return []*analysis.Analyzer{l.analyzer}, nil
}

func (linter) GetLoadMode() string { return register.LoadModeTypesInfo }

// dropRelated removes related positions, of which golangci-lint would make issues that no //nolint reaches.
func dropRelated(a *analysis.Analyzer) {
	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		filtered := *pass
		filtered.Report = func(d analysis.Diagnostic) {
			d.Related = nil
			pass.Report(d)
		}
		return run(&filtered)
	}
}
