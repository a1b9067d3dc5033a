// Package fix turns the suggested fixes of findings into new contents for files. It decides no fix itself.
package fix

import (
	"bytes"
	"cmp"
	"fmt"
	"go/format"
	"maps"
	"os"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/govet"
)

// A Change is one file before and after its fixes.
type Change struct {
	File     string
	Old, New []byte
}

// Plan returns the changes, by file name, and the number of findings whose fix they hold.
// A fix that overlaps an earlier one is left out whole. Nothing is written.
func Plan(findings []govet.Diagnostic) (changes []Change, fixed int, err error) {
	accepted := make(map[string][]govet.Edit)
	for _, d := range findings {
		clashes := func(e govet.Edit) bool { return slices.ContainsFunc(accepted[e.File], overlaps(e)) }
		if len(d.Fix) == 0 || slices.ContainsFunc(d.Fix, clashes) {
			continue
		}
		fixed++
		for _, e := range d.Fix {
			// Every call that one field breaks suggests the same edit.
			if !slices.Contains(accepted[e.File], e) {
				accepted[e.File] = append(accepted[e.File], e)
			}
		}
	}
	for _, file := range slices.Sorted(maps.Keys(accepted)) {
		change := Change{File: file}
		if change.Old, err = os.ReadFile(file); err != nil {
			return nil, 0, err
		}
		if change.New, err = apply(change.Old, accepted[file]); err != nil {
			return nil, 0, fmt.Errorf("the fixes do not fit %s: %w; if it changed during the run, run serialvet again", file, err)
		}
		changes = append(changes, change)
	}
	return changes, fixed, nil
}

// overlaps counts two insertions at one place too: two tags on one field would not compile.
func overlaps(a govet.Edit) func(govet.Edit) bool {
	return func(b govet.Edit) bool {
		return a != b && (a.Start == b.Start || a.Start < b.End && b.Start < a.End)
	}
}

func apply(source []byte, edits []govet.Edit) ([]byte, error) {
	slices.SortStableFunc(edits, func(a, b govet.Edit) int { return cmp.Compare(a.Start, b.Start) })
	var edited []byte
	done := 0
	for _, e := range edits {
		if e.Start < done || e.End > len(source) {
			return nil, fmt.Errorf("no bytes %d to %d to replace", e.Start, e.End)
		}
		edited = append(append(edited, source[done:e.Start]...), e.New...)
		done = e.End
	}
	formatted, err := format.Source(append(edited, source[done:]...))
	if crlf := bytes.Count(source, []byte("\r\n")); crlf > 0 && crlf == bytes.Count(source, []byte("\n")) {
		// Formatting drops carriage returns, which would change every line.
		formatted = bytes.ReplaceAll(formatted, []byte("\n"), []byte("\r\n"))
	}
	return formatted, err
}
