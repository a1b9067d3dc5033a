package vettool

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/build"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/serialvet/serialvet/internal/cli/unit"
)

// Go 1.26's go vet caches a package's output under a key that says neither whether the package was asked for or only imported,
// nor whether its module is the main one. So "go vet ./importer" would leave an empty output that "go vet ./..." replays.
// This file keeps a bare go vet, one that the command did not start, from passing a faulty package in that way.

func cacheConfusesImports() bool { return version.Lang(os.Getenv("GOVERSION")) == "go1.26" }

// reportIfOwn has an imported package of a main module write its findings, as if it had been asked for.
func reportIfOwn(config *unitchecker.Config) (changed bool) {
	if !config.VetxOnly || config.Standard[config.ImportPath] || config.ModuleVersion != "" {
		return false
	}
	// Asked for, such a package has its tests in the unit, and so another key. To report here too would print each finding twice.
	if !slices.ContainsFunc(config.GoFiles, isTest) && alwaysHasTests(config.Dir) {
		return false
	}
	config.VetxOnly = false
	// Without an archive to write to, -fix would edit the files of a package that was not asked for. Go vet does not read this one.
	config.FixArchive = config.VetxOutput + ".fix.zip"
	return true
}

// reportIfOwnInFile does that for a driver that reads the package's description itself.
func reportIfOwnInFile(configFile string) error {
	config, err := unit.ReadConfig(configFile)
	if err != nil || !reportIfOwn(config) {
		return err
	}
	data, err := json.Marshal(config)
	if err != nil {
		return err
	}
	return os.WriteFile(configFile, data, 0o600)
}

// alwaysHasTests reports whether the package in a folder has a test file of its own, whatever the build tags are.
func alwaysHasTests(dir string) bool {
	files, _ := os.ReadDir(dir) // if in doubt, the findings are written
	return slices.ContainsFunc(files, func(file os.DirEntry) bool { return isUnconditionalTest(dir, file.Name()) })
}

func isUnconditionalTest(dir, name string) bool {
	if !isTest(name) {
		return false
	}
	if forThisPlatform, _ := build.Default.MatchFile(dir, name); !forThisPlatform {
		return false
	}
	file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.PackageClauseOnly|parser.ParseComments)
	if err != nil || strings.HasSuffix(file.Name.Name, "_test") {
		return false
	}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if constraint.IsGoBuild(comment.Text) || constraint.IsPlusBuild(comment.Text) {
				return false
			}
		}
	}
	return true
}

// cacheScope returns the go.work or go.mod in use if it may replace a module by a folder, and otherwise nothing.
// That module is a dependency here and the main one in its own folder, so the two must not share results.
func cacheScope() (string, error) {
	if startedByCommand := os.Getenv(OutputVariable) != ""; startedByCommand || !cacheConfusesImports() {
		return "", nil
	}
	output, err := exec.Command("go", "env", "GOWORK", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("go env: %w", err)
	}
	workspace, goMod, _ := strings.Cut(strings.TrimSuffix(string(output), "\n"), "\n")
	if workspace != "" && workspace != "off" {
		return workspace, nil
	}
	text, _ := os.ReadFile(goMod) // outside a module there is none
	if bytes.Contains(text, []byte("=>")) {
		return goMod, nil
	}
	return "", nil
}
