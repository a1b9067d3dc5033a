package vettool

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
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

// prepareForCommand makes the output depend only on what is in its cache key.
// The key of Go 1.26 says neither whether the package was asked for or only imported, nor which version its module has.
func prepareForCommand(config *unitchecker.Config) {
	config.ID = UnitID(config.ImportPath, slices.ContainsFunc(config.GoFiles, isTest))
	config.VetxOnly = false
	if config.Stdout == "" {
		config.Stdout = filepath.Join(os.Getenv(OutputVariable), rand.Text())
	}
	describeModule(config)
}

func isTest(file string) bool { return strings.HasSuffix(file, "_test.go") }

// describeModule gives a module that is replaced by a folder no version, as it has where it is the main module.
// Before Go 1.27, go vet tells nothing of a replacement, so this goes by where the package lies.
func describeModule(config *unitchecker.Config) {
	if config.Module != nil {
		config.ModulePath, config.ModuleVersion, config.Module = config.Module.Path, config.Module.Version, nil
	}
	if config.ModuleVersion != "" && replacedByFolder(config) {
		config.ModuleVersion = ""
	}
}

func replacedByFolder(config *unitchecker.Config) bool {
	root := strings.TrimSuffix(config.Dir, filepath.FromSlash(config.ImportPath))
	vendored, err := os.ReadFile(filepath.Join(root, "modules.txt"))
	if filepath.Base(root) != "vendor" || err != nil {
		return !tree.Holds(os.Getenv("GOMODCACHE"), config.Dir)
	}
	for line := range strings.Lines(string(vendored)) {
		if target, ok := strings.CutPrefix(line, "# "+config.ModulePath+" "+config.ModuleVersion+" => "); ok {
			return modfile.IsDirectoryPath(strings.TrimSpace(target))
		}
	}
	return false
}
