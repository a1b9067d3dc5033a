package integrations

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis/unitchecker"
)

// analyzedUnits runs go vet on the project, and returns the configuration of each unit that its cache did not have.
func (p project) analyzedUnits(t *testing.T) map[string]unitchecker.Config {
	t.Helper()
	work := t.TempDir()
	t.Setenv("GOTMPDIR", work)
	p.run(t, 1, "go", "vet", "-work", "-vettool="+serialvet(t), "./...")
	files, err := filepath.Glob(filepath.Join(work, "go-build*", "*", "vet.cfg"))
	if err != nil {
		t.Fatal(err)
	}
	units := make(map[string]unitchecker.Config)
	for _, file := range files {
		var unit unitchecker.Config
		if err := json.Unmarshal([]byte(project("").read(t, file)), &unit); err != nil {
			t.Fatal(err)
		}
		units[unit.ImportPath] = unit
	}
	return units
}

func TestOutputAndFactsAreTheSameInEveryRun(t *testing.T) {
	p := newProject(t)
	units := p.analyzedUnits(t)
	if _, ok := units["example.com/shop/api"]; !ok {
		t.Fatalf("the fixture was not analyzed: %v", slices.Collect(maps.Keys(units)))
	}
	for path, unit := range units {
		results := func() []byte {
			facts, err := os.ReadFile(unit.VetxOutput)
			if err != nil {
				t.Fatal(err)
			}
			diagnostics, _ := os.ReadFile(unit.Stdout) // a package that is only imported has none
			return append(facts, diagnostics...)
		}
		first := results()
		runs := 1
		if strings.HasPrefix(path, "example.com/") {
			runs = 10 // enough for the order of a small map to show
		}
		for range runs {
			p.run(t, 0, serialvet(t), "-json", filepath.Join(filepath.Dir(unit.VetxOutput), "vet.cfg"))
			if !bytes.Equal(results(), first) {
				t.Errorf("%s: the facts or the diagnostics differ between runs", path)
				break
			}
		}
	}
}

func TestBothDriversWriteTheSameJSON(t *testing.T) {
	p := newProject(t)
	lines := func(flags ...string) []string {
		output, _ := p.run(t, 0, "go", slices.Concat([]string{"vet", "-vettool=" + serialvet(t), "-json"}, flags, []string{"./..."})...)
		return slices.Sorted(strings.Lines(output)) // the packages come in no fixed order
	}
	own, ofXTools := lines(), lines("-flags=false") // a flag that only the driver of x/tools takes
	if !slices.Equal(own, ofXTools) || !strings.Contains(strings.Join(own, ""), "suggested_fixes") {
		t.Errorf("internal/cli/unit wrote\n%s\nand x/tools\n%s", own, ofXTools)
	}
}

func TestCommandOutputIsTheSameInEveryRun(t *testing.T) {
	first, second := newProject(t), newProject(t)
	for _, format := range []string{"text", "json", "sarif", "github"} {
		want, _ := first.run(t, 1, serialvet(t), "-format="+format, "./...")
		for _, p := range []project{first, second} {
			if got, _ := p.run(t, 1, serialvet(t), "-format="+format, "./..."); got != want {
				t.Errorf("%s differs between runs:\n%s\n%s", format, got, want)
			}
		}
	}
}

func TestShardsGiveTheWhole(t *testing.T) {
	whole := newProject(t)
	want, findings := whole.commandReports(t, "./..."), whole.commandFindings(t, "./...")

	p := newProject(t)
	list, _ := p.run(t, 0, "go", "list", "./...")
	var got []report
	for _, path := range strings.Fields(list) {
		folder := strings.TrimPrefix(path, "example.com/shop/")
		isFoundHere := func(f commandFinding) bool {
			return filepath.ToSlash(filepath.Dir(cmp.Or(f.Wiring.File, f.File))) == folder
		}
		if slices.ContainsFunc(findings, isFoundHere) {
			got = append(got, p.commandReports(t, path)...)
		} else {
			p.run(t, 0, serialvet(t), path)
		}
	}
	if got = sorted(got); !slices.Equal(got, want) {
		t.Errorf("the shards give:\n%v\nthe whole:\n%v", got, want)
	}
}

func TestEditIsAnalyzedWithItsImportersOnly(t *testing.T) {
	p := newProject(t)
	// With -x, go vet prints the configuration of each unit that it gives to the tool.
	t.Setenv("GOFLAGS", "-x")
	analyzed := func() []string {
		_, stderr := p.run(t, 1, serialvet(t), "./...")
		var paths []string
		for _, match := range regexp.MustCompile(`"ImportPath": "(.*)"`).FindAllStringSubmatch(stderr, -1) {
			paths = append(paths, match[1])
		}
		slices.Sort(paths)
		return slices.Compact(paths)
	}
	analyzed()
	if again := analyzed(); len(again) > 0 {
		t.Errorf("without an edit, analyzed %v", again)
	}

	p.edit(t, "reply/reply.go", "func JSON(", "func Added(w io.Writer, v any) error { return JSON(w, v) }\n\nfunc JSON(")
	list, _ := p.run(t, 0, "go", "list", "-f", `{{range .Deps}}{{if eq . "example.com/shop/reply"}}{{$.ImportPath}}{{end}}{{end}}`, "./...")
	want := append(strings.Fields(list), "example.com/shop/reply")
	slices.Sort(want)
	if got := analyzed(); !slices.Equal(got, want) {
		t.Errorf("after an edit, analyzed %v, want %v", got, want)
	}
}
