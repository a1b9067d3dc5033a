package rules_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/imports"

	"github.com/serialvet/serialvet/analyzer"
	"github.com/serialvet/serialvet/internal/rules"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// writeExamples makes a module with the packages RULE/broken and RULE/mended, and returns its folder.
func writeExamples(t *testing.T) string {
	dir := t.TempDir()
	write := func(name string, text []byte) {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, text, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("go.mod", []byte("module example\n\ngo 1.26\n"))
	for _, r := range rules.All() {
		for folder, code := range examplesOf(r) {
			if !strings.Contains(code, "func main()") {
				code += "\nfunc main() {}\n"
			}
			// A small stack keeps an overflow cheap.
			source, err := imports.Process(filepath.Join(dir, "main.go"), []byte("package main\n\n"+code+"\nfunc init() { debug.SetMaxStack(1 << 20) }\n"), nil)
			if err != nil {
				t.Fatalf("%s: %v", folder, err)
			}
			write(folder+"/main.go", source)
		}
	}
	return dir
}

func examplesOf(r *rule.Rule) map[string]string {
	broken, mended := r.Examples()
	return map[string]string{r.Name + "/broken": broken, r.Name + "/mended": mended}
}

// rulesFound returns the rules of the findings in each folder.
func rulesFound(t *testing.T, loaded []*packages.Package, settings analyzer.Settings) map[string][]string {
	a, err := analyzer.New(settings)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := checker.Analyze([]*analysis.Analyzer{a}, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	found := map[string][]string{}
	for _, action := range graph.Roots {
		folder := strings.TrimPrefix(action.Package.PkgPath, "example/")
		for _, d := range action.Diagnostics {
			found[folder] = append(found[folder], d.Category)
			if !strings.HasSuffix(d.Message, " ["+d.Category+"]") {
				t.Errorf("%s: the message does not end with its rule: %s", folder, d.Message)
			}
		}
	}
	return found
}

func TestExamplesAreReportedUnderTheirRule(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Dir: writeExamples(t), Mode: packages.LoadAllSyntax | packages.NeedModule}, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the examples do not load: %v", err)
	}
	var names []string
	for _, r := range rules.All() {
		names = append(names, r.Name)
	}
	for title, test := range map[string]struct {
		settings analyzer.Settings
		wants    func(*rule.Rule) bool
	}{
		"by default":                {analyzer.Settings{}, func(r *rule.Rule) bool { return !r.Strict }},
		"under -strict":             {analyzer.Settings{Strict: true}, func(*rule.Rule) bool { return true }},
		"enabled against the group": {analyzer.Settings{Loses: new(false), Enable: names}, func(*rule.Rule) bool { return true }},
		"disabled":                  {analyzer.Settings{Strict: true, Enable: names, Disable: names}, func(*rule.Rule) bool { return false }},
	} {
		found := rulesFound(t, loaded, test.settings)
		for _, r := range rules.All() {
			var want []string
			if test.wants(r) {
				want = []string{r.Name}
			}
			if got := found[r.Name+"/broken"]; !slices.Equal(got, want) {
				t.Errorf("%s, the broken example of %s draws %q, want %q", title, r.Name, got, want)
			}
			if got := found[r.Name+"/mended"]; len(got) > 0 {
				t.Errorf("%s, the mended example of %s draws %q", title, r.Name, got)
			}
		}
	}
}

func TestExamplesPrintWhatTheySay(t *testing.T) {
	dir := writeExamples(t)
	prints := regexp.MustCompile(`// prints: (.*)`)
	for _, r := range rules.All() {
		for folder, code := range examplesOf(r) {
			claims := prints.FindAllStringSubmatch(code, -1)
			if len(claims) == 0 {
				if len(r.Verdicts) > 0 {
					t.Errorf("%s does not say what it prints", folder)
				}
				continue
			}
			cmd := exec.Command("go", "run", "./"+folder)
			cmd.Dir = dir
			output, err := cmd.CombinedOutput()
			for _, claim := range claims {
				if !strings.Contains(string(output), claim[1]) {
					t.Errorf("%s prints no %q (%v):\n%.500s", folder, claim[1], err, output)
				}
			}
		}
	}
}
