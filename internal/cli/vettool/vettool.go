// Package vettool is the side of serialvet that go vet starts, once for each package.
//
// It knows nothing of formats or baselines, and does as little as it can before the analysis.
package vettool

import (
	"encoding/json"
	"fmt"
	"go/version"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/singlechecker"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/serialvet/serialvet/internal/check"
)

// CommandFlag tells the tool that the command reads its output. Flags are part of
// go vet's cache key, so these results never mix with those of a bare go vet.
const CommandFlag = "-serialvet-command"

// Called reports whether the arguments are one of go vet's calls of its tool.
func Called(args []string) bool {
	if len(args) == 0 {
		return false
	}
	return args[0] == "-flags" || args[0] == "-V=full" || strings.HasSuffix(args[len(args)-1], "vet.cfg")
}

// Main answers go vet's call, and exits.
func Main() {
	config := check.Default()
	a := check.NewAnalyzer(&config)
	a.Flags.Bool(CommandFlag[1:], false, "private to the serialvet command")

	switch args := os.Args[1:]; {
	case args[0] == "-V=full":
		// go vet asks this once, with its own version in the environment, and shows the error.
		exitOn(CheckGo(os.Getenv("GOVERSION")))
	case slices.Contains(args, CommandFlag):
		config.Data, config.Sites = true, true
		keepSafeFixes(a)
		addReceipt(a)
		exitOn(prepareUnit(args[len(args)-1]))
	}
	delayFirstCollection()
	singlechecker.Main(a)
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "serialvet:", err)
		os.Exit(2)
	}
}

// CheckGo returns an error if this program cannot read the standard library of the given version of Go.
func CheckGo(goVersion string) error {
	inUse, built := version.Lang(goVersion), version.Lang(runtime.Version())
	if built == "" || version.Compare(inUse, built) <= 0 {
		return nil
	}
	return fmt.Errorf("this serialvet was built with %s and cannot read code for %s; install it again with %[2]s, "+
		"or name it in a tool line of go.mod, which builds it with the Go in use", built, inUse)
}

// UnitID names a package in go vet's output under [CommandFlag].
// A package is analyzed both with and without its test files, and go vet may give both one name.
func UnitID(importPath string, withTests bool) string {
	if withTests {
		return importPath + " with tests"
	}
	return importPath
}

// prepareUnit makes the output for a package the same whether it was asked for or only imported.
// The cache of Go 1.26 does not tell those apart, and would replay one in place of the other.
func prepareUnit(configFile string) error {
	data, err := os.ReadFile(configFile)
	if err != nil {
		return err
	}
	var unit unitchecker.Config
	if err := json.Unmarshal(data, &unit); err != nil {
		return fmt.Errorf("%s: %w", configFile, err)
	}
	isTest := func(file string) bool { return strings.HasSuffix(file, "_test.go") }
	unit.ID = UnitID(unit.ImportPath, slices.ContainsFunc(unit.GoFiles, isTest))
	unit.VetxOnly = false
	if data, err = json.Marshal(unit); err != nil {
		return err
	}
	return os.WriteFile(configFile, data, 0o600)
}
