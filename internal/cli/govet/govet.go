// Package govet runs the analysis through go vet, with this program as its tool.
//
// It returns diagnostics as data, and knows nothing of how they are shown.
package govet

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/vettool"
)

// A Request says what to analyze, and how.
type Request struct {
	Patterns   []string
	BuildFlags []string // for the go command
	ToolFlags  []string // for the analyzer
	// Progress is told the number of packages done so far, dependencies included.
	Progress func(done int)
}

// A run gathers go vet's output for one request.
type run struct {
	Request
	// units holds the output by unit. A unit comes more than once if a test has it compiled again.
	units map[string][]json.RawMessage
	done  int
}

// Run analyzes the packages. If only some can be analyzed, the result says so, and there is no error.
// An error names the cause and the remedy.
func Run(ctx context.Context, request Request) (*Result, error) {
	r := &run{Request: request, units: make(map[string][]json.RawMessage)}
	vetting, cancel := context.WithCancel(ctx)
	defer cancel()

	var packages []listedPackage
	listed := make(chan error)
	go func() {
		var err error
		if packages, err = list(ctx, request); err != nil {
			cancel()
		}
		listed <- err
	}()
	warnings, vetErr := r.vet(vetting, r.Patterns)
	if err := <-listed; err != nil {
		return nil, diagnose(ctx, err)
	}
	if vetErr == nil {
		return collect(packages, r.units, warnings, nil)
	}
	if _, inGo := errors.AsType[*goError](vetErr); inGo && r.done == 0 {
		vetErr = errors.Join(vetErr, r.vetLoadable(ctx))
	}
	return collect(packages, r.units, "", diagnose(ctx, vetErr))
}

func (r *run) vet(ctx context.Context, patterns []string) (warnings string, err error) {
	self, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("cannot find this program, to give it to go vet: %w", err)
	}
	// Under -trimpath the cache would replay the file names of another checkout.
	own := []string{"vet", "-vettool=" + self, "-json", "-trimpath=false", vettool.CommandFlag}
	return stream(ctx, slices.Concat(own, r.ToolFlags, r.BuildFlags, patterns), func(tree map[string]map[string]json.RawMessage) {
		for id, byAnalyzer := range tree {
			for _, output := range byAnalyzer {
				r.units[id] = append(r.units[id], output)
			}
		}
		r.done++
		r.Progress(r.done)
	})
}

// maxArguments keeps a list of import paths within the command line of Windows.
const maxArguments = 200

// vetLoadable leaves out the packages that cannot be loaded, as for a missing import. With one of those, go vet analyzes none.
func (r *run) vetLoadable(ctx context.Context) error {
	loadable, broken, err := listLoadable(ctx, r.Request)
	if err != nil || broken == 0 {
		return err
	}
	var errs []error
	for paths := range slices.Chunk(loadable, maxArguments) {
		_, err := r.vet(ctx, paths)
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}
