// Package scratch writes generated code as a module beside this one, builds it, and runs the analyzer on it.
package scratch

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const (
	conformance = "github.com/serialvet/serialvet/conformance"
	// Path is the generated module's path. It lies under this module's, so it may import the internal packages.
	Path = conformance + "/generated"
)

// A Module is a folder of generated code with the requirements of the conformance module.
type Module struct{ Dir string }

// NewModule starts a module in dir. The working directory must be the conformance module's root.
func NewModule(dir string) (Module, error) {
	m := Module{dir}
	home, err := os.Getwd()
	if err != nil {
		return m, err
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(name)
		if err != nil {
			return m, err
		}
		if err := m.Write(name, content); err != nil {
			return m, err
		}
	}
	return m, m.goCommand("mod", "edit", "-module="+Path, "-require="+conformance+"@v0.0.0",
		"-replace="+conformance+"="+home, "-replace=github.com/serialvet/serialvet="+filepath.Dir(home),
		"-replace=github.com/serialvet/serialvet/inspect="+filepath.Join(filepath.Dir(home), "inspect"))
}

// Write puts a file into the module. The name has slashes.
func (m Module) Write(name string, content []byte) error {
	path := filepath.Join(m.Dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o666)
}

// Build compiles the main package at the module's root and returns the program.
// Optimizing the generated code would take longer than running it.
func (m Module) Build() (string, error) {
	program := filepath.Join(m.Dir, "generated.exe")
	return program, m.goCommand("build", "-gcflags="+Path+"/...=-N -l -dwarf=false", "-ldflags=-w", "-o", program, ".")
}

func (m Module) goCommand(args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = m.Dir, append(os.Environ(), "GOWORK=off")
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(output))
	}
	return nil
}
