// Package fix turns the suggested fixes of findings into new contents for files. It decides no fix itself.
package fix

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/format"
	"maps"
	"os"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// ErrChanged says that a file is no longer the one that its fixes were made for.
var ErrChanged = errors.New("changed since it was analyzed")

// A Change is one file before and after its fixes.
type Change struct {
	File     string
	Old, New []byte
}

// Plan returns the changes, by file name, and the number of findings whose fix they hold.
// A fix that overlaps an earlier one is left out whole. Nothing is written.
func Plan(findings []govet.Diagnostic, analyzed map[string]finding.Digest) (changes []Change, fixed int, err error) {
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
		change.Old, err = os.ReadFile(file)
		if err != nil {
			return nil, 0, err
		}
		if finding.DigestOf(change.Old) != analyzed[file] {
			return nil, 0, fmt.Errorf("%s %w", file, ErrChanged)
		}
		change.New, err = apply(change.Old, accepted[file])
		if err != nil {
			return nil, 0, fmt.Errorf("the fixes do not fit %s: %w", file, err)
		}
		changes = append(changes, change)
	}
	return changes, fixed, nil
}

// overlaps counts two insertions at one place too: two tags on one field would not compile.
func overlaps(a govet.Edit) func(govet.Edit) bool {
	return func(b govet.Edit) bool {
		if a == b {
			return false // it is made once
		}
		return a.Start == b.Start || a.Start < b.End && b.Start < a.End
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
	edited = append(edited, source[done:]...)
	formatted, err := formatLike(source, edited)
	if err != nil {
		return nil, err
	}
	// In a file that is not formatted, gofmt would also change lines and comments that no fix touches.
	if tidy, _ := formatLike(source, source); !bytes.Equal(tidy, source) {
		return edited, nil
	}
	return formatted, nil
}

// formatLike formats a text, and gives it back the BOM and the line ends of the original, which gofmt drops.
func formatLike(original, text []byte) ([]byte, error) {
	bom := []byte("\uFEFF")
	formatted, err := format.Source(bytes.TrimPrefix(text, bom))
	if bytes.Contains(original, []byte("\r\n")) {
		formatted = bytes.ReplaceAll(formatted, []byte("\n"), []byte("\r\n"))
	}
	if bytes.HasPrefix(original, bom) {
		formatted = append(bom, formatted...)
	}
	return formatted, err
}
