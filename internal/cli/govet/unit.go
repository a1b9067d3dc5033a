package govet

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/serialvet/serialvet/internal/finding"
)

// A unit is the output of one run of the tool, on a package with or without its tests.
type unit struct {
	diagnostics []Diagnostic
	err         error
}

// units holds the output by the unit's ID. A unit comes more than once if a test has it compiled again.
type units map[string][]unitOutput

// A unitOutput is decoded only if it is asked for. Most units are dependencies.
type unitOutput struct {
	text    json.RawMessage
	decoded func() unit
}

func decodeLater(text json.RawMessage) unitOutput {
	return unitOutput{text, sync.OnceValue(func() unit { return decodeUnit(text) })}
}

var errNoReceipt = errors.New("go vet gave no result for its present text; " +
	"run serialvet again when no file is being saved, and check GOFLAGS for flags that keep go vet from running its tool")

// decodeUnit reads what go vet prints for one package: a list of diagnostics, or the analyzer's error. It holds the receipt against the files.
func decodeUnit(data json.RawMessage) unit {
	var list []struct {
		Category  string
		Posn, End Position
		Message   string
		Fixes     []struct{ Edits []Edit } `json:"suggested_fixes"`
	}
	if json.Unmarshal(data, &list) != nil {
		return unit{err: fmt.Errorf("the analysis ended with %s", data)}
	}
	diagnostics := make([]Diagnostic, len(list))
	for i, p := range list {
		d := Diagnostic{Start: p.Posn, End: p.End, Message: p.Message}
		if p.Category == string(finding.Panic) {
			d.Kind = finding.Panic
		} else if err := json.Unmarshal([]byte(p.Category), &d.Finding); err != nil {
			return unit{err: fmt.Errorf("the analysis gave a diagnostic without data: %s", p.Message)}
		}
		if d.Kind == finding.Unfinished {
			return unit{err: errors.New(p.Message)}
		}
		if len(p.Fixes) > 0 {
			d.Fix = p.Fixes[0].Edits
		}
		diagnostics[i] = d
	}
	if !slices.ContainsFunc(diagnostics, isCurrentReceipt) {
		return unit{diagnostics, errNoReceipt}
	}
	return unit{diagnostics: diagnostics}
}

// diagnosticsOf returns those of a package and its tests, or an error unless each has a receipt.
func (u units) diagnosticsOf(pkg listedPackage) ([]Diagnostic, error) {
	var all []Diagnostic
	for _, id := range pkg.unitIDs() {
		if len(u[id]) == 0 {
			return nil, errNoReceipt
		}
		for _, p := range u[id] {
			output := p.decoded()
			if output.err != nil {
				return nil, output.err
			}
			all = append(all, output.diagnostics...)
		}
	}
	for i := range all {
		all[i].Package = pkg.ImportPath
		if !pkg.editable() {
			all[i].Fix, all[i].Sources = nil, nil
		}
	}
	return all, nil
}

// lackReceipt reports whether any of the packages lacks a receipt. It reads all their files, which is much of a run from the cache, so it uses each core.
func (u units) lackReceipt(packages []listedPackage) bool {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, pkg := range packages {
		group.Go(func() error {
			if _, err := u.diagnosticsOf(pkg); errors.Is(err, errNoReceipt) {
				return err
			}
			return nil
		})
	}
	return group.Wait() != nil
}

// isCurrentReceipt reports whether d is a receipt for the text that its files have now.
func isCurrentReceipt(d Diagnostic) bool {
	for file, analyzed := range d.Sources {
		if text, err := os.ReadFile(file); err != nil || finding.DigestOf(text) != analyzed {
			return false
		}
	}
	return d.Kind == finding.Receipt
}

// panicsOutside returns a warning for each panic in a package that the given ones only import.
func (u units) panicsOutside(packages []listedPackage) string {
	imported := maps.Clone(u)
	for _, pkg := range packages {
		delete(imported, pkg.ImportPath)
		for _, id := range pkg.unitIDs() {
			delete(imported, id)
		}
	}
	var warnings []string
	for _, outputs := range imported {
		if !bytes.Contains(outputs[0].text, []byte(finding.Panic)) {
			continue
		}
		for _, d := range outputs[0].decoded().diagnostics {
			if d.Kind == finding.Panic {
				warnings = append(warnings, fmt.Sprintf("%s; findings that depend on it may be missing\n", d))
			}
		}
	}
	slices.Sort(warnings)
	return strings.Join(warnings, "")
}
