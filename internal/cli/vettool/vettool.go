// Package vettool is the side of serialvet that go vet starts, once for each package.
//
// It knows nothing of formats or baselines, and does as little as it can before the analysis.
package vettool

import (
	"fmt"
	"go/version"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/serialvet/serialvet/internal/check"
)

// CommandFlag tells the tool that the command reads its output. Any text may follow it. Flags are part
// of go vet's cache key, so these results never mix with those of a bare go vet, or under another text.
const CommandFlag = "-" + commandFlagName + "="

const commandFlagName = "serialvet-command"

// SummariesFlag asks the tool for a diagnostic on each function, with what it has inferred.
const SummariesFlag = "-" + summariesFlagName

const summariesFlagName = "serialvet-summaries"

// MigrateFlag asks the tool for what encoding/json/v2 would change, in place of findings.
const MigrateFlag = "-" + migrateFlagName

const migrateFlagName = "serialvet-migrate"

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
	a.Flags.String(commandFlagName, "", "private to the serialvet command")
	a.Flags.BoolVar(&config.Summaries, summariesFlagName, false, "private to the serialvet command")
	a.Flags.BoolVar(&config.Migrate, migrateFlagName, false, "private to the serialvet command")

	switch args := os.Args[1:]; {
	case args[0] == "-V=full":
		// go vet asks this once, with its own version in the environment, and shows the error.
		exitOn(CheckGo(os.Getenv("GOVERSION")))
		if startedByCommand := os.Getenv(OutputVariable) != ""; !startedByCommand && cacheConfusesImports() {
			exitOn(printScopedVersion())
			os.Exit(0)
		}
	case slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, CommandFlag) }):
		unit, err := editUnit(args[len(args)-1], prepareForCommand)
		exitOn(err)
		config.Data, config.Sites = true, true
		addReceipt(a, unit)
		keepSafeFixes(a)
		protectData(a)
	case args[0] != "-flags" && cacheConfusesImports():
		_, err := editUnit(args[len(args)-1], reportIfOwn)
		exitOn(err)
	}
	paceCollections()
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
