// Package judge runs fixtures against the real libraries, and compares each outcome with the analyzer's report.
package judge

import (
	"errors"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
)

const testdata = "github.com/serialvet/serialvet/conformance/frameworks/testdata/"

// A Record is what the fixtures have shown.
type Record struct {
	// Imported holds the fixtures and all their dependencies, by import path.
	Imported map[string]*types.Package
	// Faults counts, for each function, field and type, the trials that use it and rightly draw a report.
	Faults map[types.Object]int
}

type judge struct {
	Record
	unclaimed []scratch.Report
}

// Run tests each fixture, given under the name of its folder in testdata, with the releases that the current module requires.
func Run(t *testing.T, fixtures map[string]func(trial.Trial)) Record {
	var patterns []string
	for name := range fixtures {
		patterns = append(patterns, testdata+name)
	}
	loaded, err := scratch.Module{Dir: "."}.Load(patterns...)
	if err != nil {
		t.Fatal(err)
	}
	reports, err := scratch.Analyze(loaded)
	if err != nil {
		t.Fatal(err)
	}
	j := &judge{Record{map[string]*types.Package{}, map[types.Object]int{}}, reports}
	for pkg := range packages.Postorder(loaded) {
		j.Imported[pkg.PkgPath] = pkg.Types
	}
	for _, pkg := range loaded {
		t.Run(pkg.Name, func(t *testing.T) { j.compare(t, pkg, fixtures[pkg.Name]) })
	}
	for _, r := range j.unclaimed {
		t.Errorf("%s:%d: a report outside any trial: %s", r.File, r.Line, r.Message)
	}
	return j.Record
}

// aboutTheValue matches the errors that a value or target causes, so that a broken mock is not taken for one.
var aboutTheValue = regexp.MustCompile(`(?i)unsupported|unknown .*type|invalid type|chan\b|marshal|no encoder|pointer|unaddressable|` +
	`not registered|no exported fields|deep copy|wrong number of arguments|TopLevel|unable to (en|de)code|no decoder found|invalid value|send-only|serialize`)

func (j *judge) compare(t *testing.T, pkg *packages.Package, run func(trial.Trial)) {
	outcomes := trial.Trial{}
	if err := trial.Caught(func() { run(outcomes) }); err != nil {
		t.Fatal(err)
	}
	for _, call := range trialsIn(pkg) {
		start, end := pkg.Fset.Position(call.Lparen), pkg.Fset.Position(call.Rparen)
		outcome, ran := outcomes[trial.Line{File: start.Filename, Number: start.Line}]
		said, messages := j.claim(start.Filename, start.Line, end.Line)
		switch want := verdictOf(outcome); {
		case !ran:
			t.Errorf("%s did not run", start)
		case want == "fails" && !aboutTheValue.MatchString(outcome.Error()):
			t.Errorf("%s gives %q, which is not about the value", start, outcome)
		case said != want || len(messages) > 1:
			t.Errorf("%s gives %v, but the analyzer says %q", start, outcome, messages)
		case outcome != nil:
			for node := range ast.Preorder(call) {
				if id, ok := node.(*ast.Ident); ok {
					j.Faults[origin(pkg.TypesInfo.Uses[id])]++
				}
			}
		}
	}
}

func origin(obj types.Object) types.Object {
	if fn, ok := obj.(*types.Func); ok {
		return fn.Origin()
	}
	return obj
}

func trialsIn(pkg *packages.Package) (calls []*ast.CallExpr) {
	for _, file := range pkg.Syntax {
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Got" {
					calls = append(calls, call)
				}
			}
		}
	}
	return calls
}

func verdictOf(outcome error) string {
	switch {
	case outcome == nil:
		return ""
	case errors.Is(outcome, trial.ErrLost):
		return "loses"
	}
	return "fails"
}

// claim takes the reports on a range of lines, and returns their worst verdict.
func (j *judge) claim(file string, first, last int) (verdict string, messages []string) {
	j.unclaimed = slices.DeleteFunc(j.unclaimed, func(r scratch.Report) bool {
		if r.File != file || r.Line < first || r.Line > last {
			return false
		}
		messages = append(messages, r.Message)
		for _, c := range r.Culprits {
			if verdict != "fails" {
				verdict = c.Verdict
			}
		}
		return true
	})
	return verdict, messages
}
