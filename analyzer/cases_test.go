package analyzer_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/analyzer"
)

// A case is a folder GROUP/NAME in testdata/cases with a small program of one or more packages. Its case.go starts with
// "Verdict: fine", or with the verdict and each "Path:" that a finding must name. In a path, "..." stands for any text.
var (
	verdictLine = regexp.MustCompile(`(?m)^// Verdict: (\w+)`)
	pathLine    = regexp.MustCompile(`(?m)^// Path: (.+)`)
	notInNames  = regexp.MustCompile(`\[[^\]]*\]|\([a-z]+\.|[*()]`)
)

func TestCases(t *testing.T) {
	root := filepath.Join(fixtures(t), "cases")
	said := findingsByCase(t, root)
	files, _ := filepath.Glob(filepath.Join(root, "*", "*", "case.go"))
	if len(files) == 0 {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		name := filepath.Base(filepath.Dir(filepath.Dir(file))) + "/" + filepath.Base(filepath.Dir(file))
		verdict := verdictLine.FindStringSubmatch(string(source))[1]
		if (verdict == "fine") != (len(said[name]) == 0) {
			t.Errorf("%s is %q, and draws %q", name, verdict, said[name])
		}
		for _, path := range pathLine.FindAllStringSubmatch(string(source), -1) {
			names := strings.ReplaceAll(regexp.QuoteMeta(notInNames.ReplaceAllString(path[1], "")), `\.\.\.`, `.*`)
			wanted := regexp.MustCompile(verdict + ` (on )?\S*` + names)
			if !slices.ContainsFunc(said[name], func(message string) bool { return wanted.MatchString(notInNames.ReplaceAllString(message, "")) }) {
				t.Errorf("%s: none of %q matches %s", name, said[name], wanted)
			}
		}
	}
}

func findingsByCase(t *testing.T, root string) map[string][]string {
	config := &packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: root, Env: append(os.Environ(), "GOWORK=off")}
	loaded, err := packages.Load(config, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the cases do not load: %v", err)
	}
	serialvet, err := analyzer.New(analyzer.Settings{Disable: []string{"tagged"}}) // it needs no flow
	if err != nil {
		t.Fatal(err)
	}
	graph, err := checker.Analyze([]*analysis.Analyzer{serialvet}, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	said := map[string][]string{}
	for _, action := range graph.Roots {
		for _, d := range action.Diagnostics {
			name := strings.Join(strings.Split(action.Package.PkgPath, "/")[1:3], "/")
			said[name] = append(said[name], d.Message)
		}
	}
	return said
}
