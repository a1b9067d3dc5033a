package govet

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/finding"
)

// A Result is the outcome for the packages that were asked for, in order of position.
type Result struct {
	Packages []string // those that were analyzed
	Findings []Diagnostic
	Sites    []Diagnostic
	// Uses is what the packages do that a fix could break.
	Uses finding.Uses
	// Summaries is empty unless the request asks for them.
	Summaries []Diagnostic
	// Sources identifies the text that was analyzed, for each file that a fix may edit.
	Sources map[string]finding.Digest
	// Warnings is what went wrong without keeping a package from being analyzed.
	Warnings string
	// Partial, if it is not nil, names the code that could not be analyzed, and says why.
	Partial error
}

// collect makes a result of go vet's output. failure is the error that go vet ended with, if any.
func (r *run) collect(ctx context.Context, packages []listedPackage, warnings string, failure error) (*Result, error) {
	result := &Result{Uses: finding.Uses{}, Sources: make(map[string]finding.Digest), Warnings: warnings + r.units.panicsOutside(packages)}
	var all []Diagnostic
	var missed []string
	causes := []error{failure}
	for _, pkg := range packages {
		diagnostics, err := r.units.diagnosticsOf(pkg)
		if err == nil {
			result.Packages, all = append(result.Packages, pkg.ImportPath), append(all, diagnostics...)
			continue
		}
		missed = append(missed, pkg.ImportPath)
		if failure == nil || !errors.Is(err, errNoReceipt) {
			causes = append(causes, fmt.Errorf("%s: %w", pkg.ImportPath, err))
		}
	}
	if len(result.Packages) == 0 {
		return nil, errors.Join(causes...)
	}

	moveToCalls(all, slices.Concat(packages, r.listAnchored(ctx, all, packages)))
	slices.SortStableFunc(all, compare)
	fields := newLocator(all)
	for i, d := range all {
		switch {
		case d.Kind == finding.Receipt:
			maps.Copy(result.Sources, d.Sources)
		case d.Kind == finding.Usage:
			result.Uses.Add(d.Across.Uses)
		case i > 0 && d.Repeats(all[i-1]):
			// The package was analyzed with and without its tests, or two programs wire it alike.
		case d.Kind == finding.Panic:
			causes = append(causes, errors.New(d.String()))
		case d.Kind == finding.Site:
			result.Sites = append(result.Sites, d)
		case d.Kind == finding.Summary:
			result.Summaries = append(result.Summaries, d)
		default:
			fields.complete(&d)
			result.Findings = append(result.Findings, d)
		}
	}
	settleWrappers(result.Sites)
	if len(missed) > 0 {
		causes = append(causes, fmt.Errorf("these packages were not analyzed:\n\t%s", strings.Join(missed, "\n\t")))
	}
	result.Partial = errors.Join(causes...)
	return result, nil
}

// settleWrappers marks the encode call in an exported wrapper as not seen whole, unless a checked package calls that wrapper.
func settleWrappers(sites []Diagnostic) {
	called := make(map[string]bool)
	for _, site := range sites {
		called[site.Callee] = true
		for _, name := range site.Route {
			called[name] = true
		}
	}
	for i, site := range sites {
		_, local, _ := strings.Cut(site.Wrapper.Name, ".") // as the wrapper's own package spells it
		isCalled := called[site.Wrapper.Name] || called[local]
		if site.Wrapper.Name != "" && !isCalled && len(site.Unknown) == 0 {
			sites[i].Unknown = append(sites[i].Unknown, site.Wrapper.Unknown)
		}
		sites[i].Wrapper = finding.Wrapper{}
	}
}
