package fix

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// A replacement turns the first old into new.
type replacement struct{ old, new string }

// findings writes the source to a file, and returns a finding for each fix of it.
func findings(t *testing.T, source string, fixes [][]replacement) []govet.Diagnostic {
	t.Helper()
	file := filepath.Join(t.TempDir(), "p.go")
	if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	list := make([]govet.Diagnostic, len(fixes))
	for i, fix := range fixes {
		for _, r := range fix {
			start := strings.Index(source, r.old)
			list[i].Fix = append(list[i].Fix, govet.Edit{File: file, Start: start, End: start + len(r.old), New: r.new})
		}
	}
	return list
}

func plan(list []govet.Diagnostic, analyzed string) ([]Change, int, error) {
	return Plan(list, map[string]finding.Digest{list[0].Fix[0].File: finding.DigestOf([]byte(analyzed))})
}

func TestPlan(t *testing.T) {
	const source = "package p\n\nvar x, y = 1, 2\n"
	for name, test := range map[string]struct {
		source string
		fixes  [][]replacement
		want   string
		fixed  int
	}{
		"edits in any order":  {source, [][]replacement{{{"2", "20"}}, nil, {{"1", "10"}}}, "package p\n\nvar x, y = 10, 20\n", 2},
		"equal edits are one": {source, [][]replacement{{{"1", "10"}}, {{"1", "10"}}}, "package p\n\nvar x, y = 10, 2\n", 2},
		"a fix that overlaps is left out whole": {
			source, [][]replacement{{{"1, 2", "3, 4"}}, {{"x", "z"}, {"2", "5"}}}, "package p\n\nvar x, y = 3, 4\n", 1,
		},
		"the result is formatted": {source, [][]replacement{{{"1", "  10"}}}, "package p\n\nvar x, y = 10, 2\n", 1},
		"CRLF stays":              {"package p\r\n\r\nvar x = 1\r\n", [][]replacement{{{"1", "2"}}}, "package p\r\n\r\nvar x = 2\r\n", 1},
		"a BOM stays":             {"\uFEFF" + source, [][]replacement{{{"1", "  10"}}}, "\uFEFFpackage p\n\nvar x, y = 10, 2\n", 1},
		"a file that is not formatted changes only by its edits": {
			"//Doc\r\npackage p; var x  = 1\n", [][]replacement{{{"1", "2"}}}, "//Doc\r\npackage p; var x  = 2\n", 1,
		},
	} {
		t.Run(name, func(t *testing.T) {
			changes, fixed, err := plan(findings(t, test.source, test.fixes), test.source)
			if err != nil || len(changes) != 1 {
				t.Fatalf("%d changes, %v", len(changes), err)
			}
			if got := string(changes[0].New); got != test.want || fixed != test.fixed {
				t.Errorf("%d fixes give %q, want %d and %q", fixed, got, test.fixed, test.want)
			}
		})
	}
}

func TestPlanRejectsAFileThatChanged(t *testing.T) {
	list := findings(t, "package p\n\nvar y = 1\n", [][]replacement{{{"1", "2"}}})
	if changes, _, err := plan(list, "package p\n\nvar x = 1\n"); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v, %v", changes, err)
	}
}

func TestWriteChangesAllOrNone(t *testing.T) {
	dir := t.TempDir()
	var changes []Change
	for _, text := range []string{"analyzed", "saved meanwhile"} {
		file := filepath.Join(dir, text)
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		changes = append(changes, Change{file, []byte("analyzed"), []byte("fixed")})
	}
	if err := Write(changes); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v", err)
	}
	for _, change := range changes {
		if text, err := os.ReadFile(change.File); string(text) != filepath.Base(change.File) {
			t.Errorf("%s holds %q, %v", change.File, text, err)
		}
	}
}
