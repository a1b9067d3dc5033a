package fix

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/cli/govet"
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
		"one line gets no CRLF":   {"package p; var x = 1", [][]replacement{{{"1", "2"}}}, "package p\n\nvar x = 2\n", 1},
	} {
		t.Run(name, func(t *testing.T) {
			changes, fixed, err := Plan(findings(t, test.source, test.fixes))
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
	for _, now := range []string{"package p\n", "package p\n\nvar longer = 1\n"} {
		list := findings(t, "package p\n\nvar x = 1\n", [][]replacement{{{"1", "&one"}}})
		if err := os.WriteFile(list[0].Fix[0].File, []byte(now), 0o644); err != nil {
			t.Fatal(err)
		}
		if changes, _, err := Plan(list); err == nil || !strings.Contains(err.Error(), "run serialvet again") {
			t.Errorf("on %q: %v, %v", now, changes, err)
		}
	}
}
