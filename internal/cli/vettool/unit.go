package vettool

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/serialvet/serialvet/internal/cli/tree"
)

// OutputVariable names the environment variable with a folder for the tool's output, one file for each unit.
// Only Go 1.25 needs it, which would mix the output with its errors and rewrite the paths in it.
const OutputVariable = "SERIALVET_OUTPUT"

// UnitID names a package in go vet's output under [CommandFlag].
// A package is analyzed both with and without its test files, and go vet may give both one name.
func UnitID(importPath string, withTests bool) string {
	if withTests {
		return importPath + " with tests"
	}
	return importPath
}

// editUnit rewrites go vet's description of a package, if edit reports that it has changed it.
func editUnit(configFile string, edit func(*unitchecker.Config) bool) (*unitchecker.Config, error) {
	data, err := os.ReadFile(configFile)
	if err != nil {
		return nil, err
	}
	unit := new(unitchecker.Config)
	if err := json.Unmarshal(data, unit); err != nil {
		return nil, fmt.Errorf("%s: %w", configFile, err)
	}
	if !edit(unit) {
		return unit, nil
	}
	data, err = json.Marshal(unit)
	if err != nil {
		return nil, err
	}
	// To truncate a file makes some file systems flush it, which costs more than most packages' analysis.
	if err := os.Remove(configFile); err != nil {
		return nil, err
	}
	return unit, os.WriteFile(configFile, data, 0o600)
}

// prepareForCommand makes the output depend only on what is in its cache key.
// The key of Go 1.26 says neither whether the package was asked for or only imported, nor which version its module has.
func prepareForCommand(unit *unitchecker.Config) (changed bool) {
	unit.ID = UnitID(unit.ImportPath, slices.ContainsFunc(unit.GoFiles, isTest))
	unit.VetxOnly = false
	if unit.Stdout == "" {
		unit.Stdout = filepath.Join(os.Getenv(OutputVariable), rand.Text())
	}
	describeModule(unit)
	return true
}

func isTest(file string) bool { return strings.HasSuffix(file, "_test.go") }

// describeModule gives a module that is replaced by a folder no version, as it has where it is the main module.
// Before Go 1.27, go vet tells nothing of a replacement, so this goes by where the package lies.
func describeModule(unit *unitchecker.Config) {
	if unit.Module != nil {
		unit.ModulePath, unit.ModuleVersion = unit.Module.Path, unit.Module.Version
	}
	if unit.ModulePath == "" {
		return
	}
	if unit.ModuleVersion != "" && replacedByFolder(unit) {
		unit.ModuleVersion = ""
	}
	unit.Module = &analysis.Module{Path: unit.ModulePath, Version: unit.ModuleVersion, GoVersion: unit.GoVersion}
}

func replacedByFolder(unit *unitchecker.Config) bool {
	root := strings.TrimSuffix(unit.Dir, filepath.FromSlash(unit.ImportPath))
	vendored, err := os.ReadFile(filepath.Join(root, "modules.txt"))
	if filepath.Base(root) != "vendor" || err != nil {
		return !tree.Holds(os.Getenv("GOMODCACHE"), unit.Dir)
	}
	for line := range strings.Lines(string(vendored)) {
		if target, ok := strings.CutPrefix(line, "# "+unit.ModulePath+" "+unit.ModuleVersion+" => "); ok {
			return modfile.IsDirectoryPath(strings.TrimSpace(target))
		}
	}
	return false
}
