package frameworks

import (
	"errors"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/documents"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/gobrpc"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/jsonlogs"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/jsonrpc"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/logrslog"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/mongo"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/redis"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/switched"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/temporal"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/textlogs"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/web"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
	"github.com/serialvet/serialvet/internal/sink"
)

var fixtures = map[string]func(trial.Trial){
	"documents": documents.Run,
	"gobrpc":    gobrpc.Run,
	"jsonlogs":  jsonlogs.Run,
	"jsonrpc":   jsonrpc.Run,
	"logrslog":  logrslog.Run,
	"mongo":     mongo.Run,
	"redis":     redis.Run,
	"switched":  switched.Run,
	"temporal":  temporal.Run,
	"textlogs":  textlogs.Run,
	"web":       web.Run,
}

func TestFrameworks(t *testing.T) {
	var patterns []string
	for name := range fixtures {
		patterns = append(patterns, "./testdata/"+name)
	}
	loaded, err := scratch.Module{Dir: "."}.Load(patterns...)
	if err != nil {
		t.Fatal(err)
	}
	reports, err := scratch.Analyze(loaded)
	if err != nil {
		t.Fatal(err)
	}
	j := &judge{unclaimed: reports, faults: map[types.Object]int{}}
	for _, pkg := range loaded {
		t.Run(pkg.Name, func(t *testing.T) { j.compare(t, pkg) })
	}
	for _, r := range j.unclaimed {
		t.Errorf("%s:%d: a report outside any trial: %s", r.File, r.Line, r.Message)
	}
	t.Run("table", func(t *testing.T) { j.checkTable(t, loaded) })
}

// A judge compares reports with real outcomes.
type judge struct {
	unclaimed []scratch.Report
	// faults counts, for each function, field and type, the trials that use it and rightly draw a report.
	faults map[types.Object]int
}

// aboutTheValue matches the errors that a value or target causes, so that a broken mock is not taken for one.
var aboutTheValue = regexp.MustCompile(`(?i)unsupported|unknown .*type|invalid type|chan\b|marshal|no encoder|pointer|unaddressable|` +
	`not registered|no exported fields|deep copy|wrong number of arguments|TopLevel|unable to (en|de)code`)

func (j *judge) compare(t *testing.T, pkg *packages.Package) {
	outcomes := trial.Trial{}
	if err := trial.Caught(func() { fixtures[pkg.Name](outcomes) }); err != nil {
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
					j.faults[pkg.TypesInfo.Uses[id]]++
				}
			}
		}
	}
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

// checkTable requires each name in the table to exist, and each row for these releases to have found a real fault.
func (j *judge) checkTable(t *testing.T, loaded []*packages.Package) {
	imported := map[string]*types.Package{}
	for pkg := range packages.Postorder(loaded) {
		imported[pkg.PkgPath] = pkg.Types
	}
	resolve := func(path, name string) types.Object {
		var obj types.Object
		if pkg := imported[path]; pkg != nil {
			obj = sink.Resolve(pkg, name)
		}
		if obj == nil || obj.Pkg().Path() != path {
			t.Errorf("%s declares no %s", path, name)
		}
		return obj
	}
	for _, library := range sink.Frameworks() {
		for _, path := range library.Modelled {
			if imported[path] == nil {
				t.Errorf("no fixture imports %s", path)
			}
		}
		for _, s := range library.Switches {
			resolve(s.Package, s.Name)
		}
		for _, row := range library.Rows {
			if obj := resolve(row.Package, row.Name); obj != nil && row.Part != sink.Nothing && row.FitsRelease(obj.Pkg()) {
				if j.faults[obj]--; j.faults[obj] < 0 {
					t.Errorf("no trial finds a fault in argument %d of %s.%s under %s", row.Param, row.Package, row.Name, row.Codec)
				}
			}
		}
	}
}
