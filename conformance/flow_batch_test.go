package conformance

import (
	"encoding/json"
	"fmt"
	"go/format"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"

	"github.com/serialvet/serialvet/analyzer"
	"github.com/serialvet/serialvet/conformance/internal/flowgen"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
)

// A flowResult is a program with what the encoder and the analyzer say of it.
type flowResult struct {
	flowgen.Program
	index int
	// failure is the encoder's error or panic, or empty.
	failure string
	reports []string
}

const flowMain = `package main
import ("encoding/json"; "fmt"; "os")
%s
func try(program func() error) (failure string) {
	defer func() { if cause := recover(); cause != nil { failure = fmt.Sprint(cause) } }()
	if err := program(); err != nil { return err.Error() }
	return ""
}
func main() {
	var failures []string
	for _, program := range []func() error{
%s} { failures = append(failures, try(program)) }
	if err := json.NewEncoder(os.Stdout).Encode(failures); err != nil { panic(err) }
}
`

// runFlows writes the programs into the module, and has them run and analyzed.
func runFlows(t *testing.T, module scratch.Module, programs []flowgen.Program) []flowResult {
	results := make([]flowResult, len(programs))
	var imports, entries strings.Builder
	imported := map[string]bool{}
	for i, program := range programs {
		results[i] = flowResult{Program: program, index: i}
		for _, file := range program.Files {
			source, err := format.Source([]byte(file.Source))
			if err != nil {
				t.Fatalf("%v in\n%s", err, file.Source)
			}
			must(t, module.Write(fmt.Sprintf("%s/program%d.go", file.Package, i), source))
		}
		if pkg := program.Files[0].Package; !imported[pkg] {
			imported[pkg] = true
			fmt.Fprintf(&imports, "import %q\n", scratch.Path+"/"+pkg)
		}
		fmt.Fprintf(&entries, "%s,\n", program.Entry)
	}
	must(t, module.Write("main.go", fmt.Appendf(nil, flowMain, &imports, &entries)))

	binary, err := module.Build()
	must(t, err)
	output, err := exec.Command(binary).Output()
	must(t, err)
	var failures []string
	must(t, json.Unmarshal(output, &failures))
	for i := range results {
		results[i].failure = failures[i]
	}
	analyzeFlows(t, module, results)
	return results
}

// programNumber finds a program's index in the name of one of its files or identifiers.
var programNumber = regexp.MustCompile(`^program(\d+)\.go|[A-Za-z](\d+)_`)

// analyzeFlows adds each report to the program that it is about.
func analyzeFlows(t *testing.T, module scratch.Module, results []flowResult) {
	loaded, err := module.Load("./...")
	must(t, err)
	serialvet, err := analyzer.New(analyzer.Settings{})
	must(t, err)
	graph, err := checker.Analyze([]*analysis.Analyzer{serialvet}, loaded, nil)
	must(t, err)
	for action := range graph.All() {
		must(t, action.Err)
		for _, d := range action.Diagnostics {
			at := action.Package.Fset.Position(d.Pos)
			report := fmt.Sprintf("%s:%d (%s): %s", filepath.Base(at.Filename), at.Line, action.Package.Name, d.Message)
			number := programNumber.FindStringSubmatch(report)
			switch {
			case d.Category == scratch.PanicCategory:
				t.Errorf("the analysis panicked: %s", report)
			case !action.IsRoot:
			case number == nil:
				t.Errorf("a report about no program: %s", report)
			default:
				index, err := strconv.Atoi(number[1] + number[2])
				must(t, err)
				results[index].reports = append(results[index].reports, report)
			}
		}
	}
}

// caught reports whether the analyzer names the bad field.
func (r flowResult) caught() bool {
	return strings.Contains(strings.Join(r.reports, "\n"), r.Culprit)
}

// chain returns the names of the steps.
func (r flowResult) chain() string {
	var names []string
	for _, step := range r.Steps {
		names = append(names, step.Name)
	}
	return strings.Join(names, " > ")
}

// String returns both verdicts and the source.
func (r flowResult) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "seed %d, program %d: %s\nencoder:  %q\nanalyzer: %s\n", *seed, r.index, r.chain(), r.failure, strings.Join(r.reports, "\n"))
	for _, file := range r.Files {
		source, _ := format.Source([]byte(file.Source)) // runFlows has formatted it before
		fmt.Fprintf(&b, "\n%s", source)
	}
	return b.String()
}
