package integrations

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// scratch holds the programs, and the caches that tests share.
var scratch string

var (
	serialvet    = program("serialvet", "../cmd/serialvet")
	golangciLint = program("golangci-lint", "golangci-lint")
	gopls        = program("gopls", "gopls")
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "serialvet-hosts"); err != nil {
		log.Fatal(err)
	}
	for name, value := range map[string]string{
		"GOPLSCACHE":          filepath.Join(scratch, "gopls-cache"),
		"GOLANGCI_LINT_CACHE": filepath.Join(scratch, "golangci-cache"),
		"SERIALVET_FLAGS":     "",
		"GITHUB_WORKSPACE":    "",
	} {
		if err := os.Setenv(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
	if err := os.RemoveAll(scratch); err != nil {
		log.Print(err)
	}
}

// program returns a function that builds a program on first use, and gives its path.
func program(name, folder string) func(*testing.T) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	build := sync.OnceValues(func() ([]byte, error) {
		return exec.Command("go", "build", "-C", folder, "-buildvcs=false", "-o", filepath.Join(scratch, name), ".").CombinedOutput()
	})
	return func(t *testing.T) string {
		t.Helper()
		if output, err := build(); err != nil {
			t.Fatalf("building %s: %v\n%s", name, err, output)
		}
		return filepath.Join(scratch, name)
	}
}

// A project is the folder of a copy of the fixture, which no cache has seen.
type project string

func newProject(t *testing.T) project {
	t.Helper()
	folder, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(folder, os.DirFS("testdata/shop")); err != nil {
		t.Fatal(err)
	}
	return project(folder)
}

func (p project) path(file string) string { return filepath.Join(string(p), file) }

func (p project) read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(p.path(file))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (p project) write(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(p.path(file), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func (p project) edit(t *testing.T, file, old, replacement string) {
	t.Helper()
	p.write(t, file, replaced(t, p.read(t, file), old, replacement))
}

func replaced(t *testing.T, text, old, replacement string) string {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("no %q in:\n%s", old, text)
	}
	return strings.Replace(text, old, replacement, 1)
}

// run runs a program in the project, and fails unless it exits with the given status.
func (p project) run(t *testing.T, status int, program string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errOut strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = string(p), &out, &errOut
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	if got := cmd.ProcessState.ExitCode(); got != status {
		t.Fatalf("%v: exit status %d, want %d\n%s%s", cmd, got, status, &out, &errOut)
	}
	return out.String(), errOut.String()
}

// A report is a finding as every host can give it.
type report struct {
	File         string
	Line, Column int
	Message      string
}

func (r report) String() string {
	return fmt.Sprintf("%s:%d:%d: %s\n", r.File, r.Line, r.Column, r.Message)
}
