// Package govet runs the analysis through go vet, with this program as its tool.
//
// It returns diagnostics as data, and knows nothing of how they are shown.
package govet

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/serialvet/serialvet/internal/cli/tree"
	"github.com/serialvet/serialvet/internal/cli/vettool"
)

// A Request says what to analyze, and how.
type Request struct {
	Patterns   []string
	BuildFlags []string // for the go command
	ToolFlags  []string // for the analyzer
	SkipTests  bool
	// Progress is told the number of packages done so far, dependencies included.
	Progress func(done int)
}

// A run gathers go vet's output for one request.
type run struct {
	Request
	scratch Scratch
	// cacheKey is added to go vet's cache key.
	cacheKey string
	units    units
	done     int
}

// Run analyzes the packages. If only some can be analyzed, the result says so, and there is no error.
// An error names the cause and the remedy.
func (s *Setup) Run(ctx context.Context, request Request) (*Result, error) {
	scratch, err := s.NewScratch()
	if err != nil {
		return nil, err
	}
	defer scratch.Remove()
	r := &run{Request: request, scratch: scratch, units: make(units)}
	if tree.Holds(s.env.GOMODCACHE, s.env.GOMOD) {
		r.cacheKey = s.env.GOMOD // other runs analyze the same folder as a dependency, less deeply
	}
	vetting, cancel := context.WithCancel(ctx)
	defer cancel()

	var packages []listedPackage
	var listErr error
	var listing sync.WaitGroup
	listing.Go(func() {
		packages, listErr = r.list(ctx)
		if listErr == nil && r.SkipTests {
			listErr = r.hideTests(packages)
		}
		if listErr != nil {
			cancel()
		}
	})
	if r.SkipTests {
		listing.Wait() // otherwise go vet needs nothing from the list, and runs beside it
	}
	warnings, vetErr := r.vet(vetting, r.Patterns)
	listing.Wait()
	if listErr != nil {
		return nil, listErr
	}
	if _, inGo := errors.AsType[*goError](vetErr); inGo && r.done == 0 {
		vetErr = errors.Join(vetErr, r.vetLoadable(ctx))
	}
	// Without its tests, a package may have no file left, which go vet takes for an error.
	if vetErr == nil || r.SkipTests && !r.units.lackReceipt(packages) {
		vetErr = r.recoverReceipts(ctx, packages)
	}
	return r.collect(ctx, packages, warnings, r.diagnose(ctx, vetErr))
}

// recoverReceipts analyzes again, under other cache keys, while a package lacks a receipt for its present text.
// A run that was killed, or a file that was saved during a run, leaves such an entry in go vet's cache for good.
// The first spare key is fixed, so that later runs find its results in the cache. The last is one that no run has used.
func (r *run) recoverReceipts(ctx context.Context, packages []listedPackage) error {
	for _, spare := range []string{"spare", rand.Text()} {
		if !r.units.lackReceipt(packages) {
			break
		}
		r.cacheKey += spare
		clear(r.units)
		if _, err := r.vet(ctx, r.Patterns); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) vet(ctx context.Context, patterns []string) (warnings string, err error) {
	self, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("cannot find this program, to give it to go vet: %w", err)
	}
	outputDir, err := os.MkdirTemp(r.scratch.dir, "output-")
	if err != nil {
		return "", err
	}
	env := slices.Concat(r.scratch.Env, vettool.CollectionEnv(), []string{vettool.OutputVariable + "=" + outputDir})
	// Under -trimpath the cache would replay the file names of another checkout.
	own := []string{"vet", "-vettool=" + self, "-json", "-trimpath=false", vettool.CommandFlag + r.cacheKey}
	warnings, err = stream(ctx, env, slices.Concat(own, r.ToolFlags, r.BuildFlags, patterns), r.add)
	return warnings, errors.Join(err, r.addFiles(outputDir))
}

// add takes what the tool printed for one unit, by the unit's ID and the analyzer's name.
func (r *run) add(byUnit map[string]map[string]json.RawMessage) {
	for id, byAnalyzer := range byUnit {
		for _, output := range byAnalyzer {
			r.units[id] = append(r.units[id], decodeLater(output))
		}
	}
	r.done++
	r.Progress(r.done)
}

// addFiles takes the output that the tool wrote to files, as it does under Go 1.25.
func (r *run) addFiles(dir string) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(dir, file.Name()))
		if err == nil {
			err = decodeAll(bytes.NewReader(data), r.add)
		}
		if err != nil {
			return fmt.Errorf("cannot read the output of the analysis: %w", err)
		}
	}
	return nil
}

// maxArguments keeps a list of import paths within the command line of Windows.
const maxArguments = 200

// vetLoadable leaves out the packages that cannot be loaded, as for a missing import. With one of those, go vet analyzes none.
func (r *run) vetLoadable(ctx context.Context) error {
	loadable, broken, err := r.listLoadable(ctx)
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

// diagnose adds the cause and the remedy to a failure of go vet, whose exit status is the same for bad code and for a crash.
func (r *run) diagnose(ctx context.Context, err error) error {
	if _, inGo := errors.AsType[*goError](err); !inGo {
		return err
	}
	if r.hasBuildErrors(ctx) {
		return fmt.Errorf("cannot analyze code that does not compile:\n%w\n%s", err, "Fix these errors, or leave those packages out.")
	}
	return fmt.Errorf("the analysis crashed or was stopped:\n%w\n%s", err,
		"Unless the machine ran out of memory or disk space, this is a bug in serialvet; please report it.")
}
