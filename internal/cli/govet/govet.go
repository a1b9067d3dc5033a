// Package govet runs the analysis through go vet, with this program as its tool.
//
// It returns diagnostics as data, and knows nothing of how they are shown.
package govet

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/vettool"
	"github.com/serialvet/serialvet/internal/finding"
)

// A Request says what to analyze, and how.
type Request struct {
	Patterns   []string
	BuildFlags []string // for the go command
	ToolFlags  []string // for the analyzer
	// Progress is told the number of packages done so far, dependencies included.
	Progress func(done int)
}

// A Result is the outcome for the packages that were asked for, in order of position.
type Result struct {
	Packages []string
	Findings []Diagnostic
	Sites    []Diagnostic
	// Warnings is what the go command had to say although it succeeded.
	Warnings string
}

// Run analyzes the packages. Its error names the cause and the remedy.
func Run(ctx context.Context, r Request) (*Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var packages []listedPackage
	listed := make(chan error)
	go func() {
		var err error
		if packages, err = list(ctx, r); err != nil {
			cancel()
		}
		listed <- err
	}()
	units, warnings, vetErr := vet(ctx, r)
	if err := <-listed; err != nil {
		return nil, diagnose(context.WithoutCancel(ctx), err)
	}
	if vetErr != nil {
		return nil, diagnose(context.WithoutCancel(ctx), vetErr)
	}
	return collect(packages, units, warnings)
}

// vet returns go vet's output by unit. A unit comes more than once if a test has it compiled again.
func vet(ctx context.Context, r Request) (units map[string][]json.RawMessage, warnings string, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, "", fmt.Errorf("cannot find this program, to give it to go vet: %w", err)
	}
	// Under -trimpath the cache would replay the file names of another checkout.
	own := []string{"vet", "-vettool=" + self, "-json", "-trimpath=false", vettool.CommandFlag}
	units = make(map[string][]json.RawMessage)
	done := 0
	warnings, err = stream(ctx, slices.Concat(own, r.ToolFlags, r.BuildFlags, r.Patterns), func(tree map[string]map[string]json.RawMessage) {
		for id, byAnalyzer := range tree {
			for _, output := range byAnalyzer {
				units[id] = append(units[id], output)
			}
		}
		done++
		r.Progress(done)
	})
	return units, warnings, err
}

func collect(packages []listedPackage, units map[string][]json.RawMessage, warnings string) (*Result, error) {
	result := &Result{Warnings: warnings}
	var all []Diagnostic
	for _, pkg := range packages {
		result.Packages = append(result.Packages, pkg.ImportPath)
		for _, id := range pkg.unitIDs() {
			for _, output := range units[id] {
				diagnostics, err := decodeUnit(output, pkg)
				if err != nil {
					return nil, err
				}
				all = append(all, diagnostics...)
			}
		}
	}
	slices.SortStableFunc(all, compare)
	for _, d := range slices.CompactFunc(all, func(a, b Diagnostic) bool { return compare(a, b) == 0 }) {
		if d.Kind == finding.Site {
			result.Sites = append(result.Sites, d)
		} else {
			result.Findings = append(result.Findings, d)
		}
	}
	return result, nil
}
