//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	job   = `{"file": "a.go", "line": 3, "column": 9, "message": "Job.Done"}`
	task  = `{"file": "b.go", "line": 4, "column": 2, "message": "Task.Run"}`
	whole = `{"file": "a.go", "line": 3, "column": 9, "callee": "json.Marshal", "whole": true}`
	part  = `{"file": "a.go", "line": 3, "column": 9, "callee": "json.Marshal", "whole": false}`
)

// build returns a program that prints these lists, and exits with the status.
func build(t *testing.T, findings, sites string, status int) string {
	t.Helper()
	const script = "#!/bin/sh\nif [ $1 = sites ]; then echo '{\"sites\": [%s]}'; else echo '{\"findings\": [%s]}'; fi\nexit %d\n"
	path := filepath.Join(t.TempDir(), "serialvet")
	if err := os.WriteFile(path, fmt.Appendf(nil, script, sites, findings, status), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCompare(t *testing.T) {
	old := build(t, job+","+task, whole, 1)
	for _, test := range []struct {
		name, build, says string
		differs, fails    bool
	}{
		{name: "another order", build: build(t, task+","+job, whole, 1), says: "findings: 2 before, 2 after, 0 differ"},
		{name: "all findings went", build: build(t, "", whole, 0), says: `- b.go:4:2 "Task.Run"`, differs: true},
		{name: "a finding is doubled", build: build(t, job+","+job+","+task, whole, 1), says: `+ a.go:3:9 "Job.Done"`, differs: true},
		{name: "a site changed", build: build(t, job+","+task, part, 1), says: "~ a.go:3:9\n    - whole: true\n    + whole: false", differs: true},
		{name: "a package is broken", build: build(t, job+","+task, whole, 2), says: "0 differ", fails: true},
		{name: "no JSON", build: build(t, "{", "{", 0), fails: true},
		{name: "no program", build: filepath.Join(t.TempDir(), "missing"), fails: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			var out strings.Builder
			differs, err := compare(&out, []string{old, test.build, t.TempDir()}, nil)
			if differs != test.differs || (err != nil) != test.fails || !strings.Contains(out.String(), test.says) {
				t.Errorf("differs: %v, error: %v, output:\n%s", differs, err, &out)
			}
		})
	}
}
