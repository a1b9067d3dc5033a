package govet

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/finding"
)

// A Result is the outcome for the packages that were asked for, in order of position.
type Result struct {
	Packages []string // those that were analyzed
	Findings []Diagnostic
	Sites    []Diagnostic
	// Warnings is what the go command had to say although it succeeded.
	Warnings string
	// Partial, if it is not nil, names the packages that could not be analyzed, and says why.
	Partial error
}

// collect makes a result of go vet's output. failure is the error that go vet ended with, if any.
func collect(packages []listedPackage, units map[string][]json.RawMessage, warnings string, failure error) (*Result, error) {
	result := &Result{Warnings: warnings}
	var all []Diagnostic
	var missed []string
	causes := []error{failure}
	for _, pkg := range packages {
		if failure != nil && slices.ContainsFunc(pkg.unitIDs(), func(id string) bool { return units[id] == nil }) {
			missed = append(missed, pkg.ImportPath)
		} else if diagnostics, err := diagnosticsOf(pkg, units); err != nil {
			missed, causes = append(missed, pkg.ImportPath), append(causes, err)
		} else {
			result.Packages, all = append(result.Packages, pkg.ImportPath), append(all, diagnostics...)
		}
	}
	if len(result.Packages) == 0 {
		return nil, errors.Join(causes...)
	}
	if len(missed) > 0 {
		causes = append(causes, fmt.Errorf("these packages were not analyzed:\n\t%s", strings.Join(missed, "\n\t")))
	}
	result.Partial = errors.Join(causes...)

	slices.SortStableFunc(all, compare)
	for _, d := range slices.CompactFunc(all, func(a, b Diagnostic) bool { return compare(a, b) == 0 }) {
		switch d.Kind {
		case finding.Receipt:
		case finding.Site:
			result.Sites = append(result.Sites, d)
		default:
			result.Findings = append(result.Findings, d)
		}
	}
	return result, nil
}

func diagnosticsOf(pkg listedPackage, units map[string][]json.RawMessage) ([]Diagnostic, error) {
	var all []Diagnostic
	for _, id := range pkg.unitIDs() {
		for _, output := range units[id] {
			diagnostics, err := decodeUnit(output, pkg)
			if err != nil {
				return nil, err
			}
			all = append(all, diagnostics...)
		}
	}
	return all, nil
}
