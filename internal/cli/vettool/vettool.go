// Package vettool is the side of serialvet that go vet starts, once for each package.
//
// It knows nothing of formats or baselines, and does as little as it can before the analysis.
package vettool

import (
	"fmt"
	"go/version"
	"io"
	"os"
	"runtime"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/serialvet/serialvet/internal/check"
	"github.com/serialvet/serialvet/internal/cli/unit"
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
	args := os.Args[1:]
	runtime.MemProfileRate = 0 // linking x/tools's driver turns the sampling on

	if t := newTool(); t.asksForJSON(args) {
		t.analyze(args[len(args)-1])
		os.Exit(0)
	}
	// The driver of x/tools answers go vet's questions, prints plain text, and applies fixes.
	// All units of a run have the same flags, so none reads an archive that the other driver wrote.
	switch {
	case args[0] == "-V=full":
		// go vet asks this once, with its own version in the environment, and shows the error.
		exitOn(CheckGo(os.Getenv("GOVERSION")))
		scope, err := cacheScope()
		exitOn(err)
		exitOn(printVersion(scope))
		os.Exit(0)
	case args[0] != "-flags" && cacheConfusesImports():
		exitOn(reportIfOwnInFile(args[len(args)-1]))
	}
	a := newTool().analyzer
	paceCollections(a)
	singlechecker.Main(a)
}

// A tool is the analyzer with its settings, and with the flags that are private to the command.
type tool struct {
	config     check.Config
	analyzer   *analysis.Analyzer
	forCommand bool
}

func newTool() *tool {
	const private = "private to the serialvet command"
	t := &tool{config: check.Default()}
	t.analyzer = check.NewAnalyzer(&t.config)
	t.analyzer.Flags.Func(commandFlagName, private, func(string) error { t.forCommand = true; return nil })
	t.analyzer.Flags.BoolVar(&t.config.Summaries, summariesFlagName, false, private)
	t.analyzer.Flags.BoolVar(&t.config.Migrate, migrateFlagName, false, private)
	return t
}

// asksForJSON reads the flags, and reports whether they ask for diagnostics as JSON and for nothing else, as go vet 1.26 and the command do.
func (t *tool) asksForJSON(args []string) bool {
	flags := &t.analyzer.Flags
	flags.SetOutput(io.Discard)
	asJSON := flags.Bool("json", false, "")
	// The other driver tells go vet that it takes these. None has an effect on JSON.
	for _, name := range []string{"c", "tags"} {
		flags.String(name, "", "")
	}
	for _, name := range []string{"all", "source", "test", "v"} {
		flags.Bool(name, false, "")
	}
	return flags.Parse(args) == nil && *asJSON
}

func (t *tool) analyze(configFile string) {
	paceCollections(t.analyzer)
	config, err := unit.ReadConfig(configFile)
	exitOn(err)
	if t.forCommand {
		prepareForCommand(config)
		t.config.Data, t.config.Sites = true, true
		addReceipt(t.analyzer, config)
		keepSafeFixes(t.analyzer)
	} else if cacheConfusesImports() {
		reportIfOwn(config)
	}
	if err := unit.Analyze(t.analyzer, config); err != nil {
		if !config.VetxOnly { // the compiler shows the errors of a package that is only imported
			fmt.Fprintln(os.Stderr, err)
		}
		os.Exit(1)
	}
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
