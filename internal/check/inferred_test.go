package check_test

import (
	"flag"
	"fmt"
	"go/version"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/check"
)

var update = flag.Bool("update", false, "rewrite each inferred.txt in testdata")

// goRelease is the one that go.mod names.
const goRelease = "go1.26"

// A tree is a folder of fixtures. Each folder in it has an inferred.txt, for all the packages below that.
type tree struct {
	folder string
	gopath bool
}

var trees = []tree{{"../../testdata/src", true}, {"../../testdata/cases", false}, {"../../testdata/constructs", false}}

// A setting is one way to analyze the fixtures. Of all but the first, a file has only what differs from the first.
type setting struct {
	name      string
	configure func(*check.Config)
	// versioned says which packages count as dependencies, if any do.
	versioned func(isImported bool) bool
	// brief leaves out what is inferred of each function.
	brief bool
	// bounds, if set, changes each limit of the analysis. Then only the counts are held.
	bounds func(usual int) int
}

// lowered gives a value to each limit from least to most that is higher. The limits on work are those above 10,000.
func lowered(least, most, to int) func(int) int {
	return func(usual int) int {
		if usual < least || usual > most {
			return usual
		}
		return min(usual, to)
	}
}

var settings = []setting{
	{},
	{name: "where what is imported is a dependency", versioned: func(isImported bool) bool { return isImported }},
	{name: "where all is a dependency", versioned: func(bool) bool { return true }, brief: true},
	{name: "with -strict", configure: func(c *check.Config) { c.Strict = true }, brief: true},
	{name: "with fewer rules and no sites", configure: func(c *check.Config) { c.Loses, c.Sites, c.Disable = false, false, []string{"cycle"} }, brief: true},
	{name: "in a migration", configure: func(c *check.Config) { c.Migrate = true }, brief: true},
	{name: "with little room", bounds: lowered(0, 10_000, 3)},
	{name: "as a dependency with little room", versioned: func(bool) bool { return true }, bounds: lowered(0, 10_000, 12)},
	{name: "with little work", bounds: lowered(10_001, math.MaxInt, 200)},
}

// TestInferred holds all that is inferred of the fixtures, and the work that it takes. Most mistakes in the flow change
// a summary, a site or a count long before they change a finding.
func TestInferred(t *testing.T) {
	for _, tr := range trees {
		t.Run(filepath.Base(tr.folder), tr.check)
	}
}

func (tr tree) check(t *testing.T) {
	root, loaded := tr.load(t)
	var described []map[*packages.Package]*description
	for _, s := range settings {
		s.withBounds(func() { described = append(described, s.analyze(t, loaded)) })
	}
	files := map[string]string{}
	for _, pkg := range loaded {
		folder, _, _ := strings.Cut(filepath.ToSlash(strings.TrimPrefix(pkg.Dir, root))[1:], "/")
		files[filepath.Join(tr.folder, folder, "inferred.txt")] += sectionOf(pkg, described)
		if filepath.Base(root) == "constructs" {
			checkMarks(t, pkg, described[0][pkg])
		}
	}
	if version.Lang(runtime.Version()) != goRelease {
		t.Logf("the files are not compared, since they say what the encoders of %s do", goRelease)
		return
	}
	for file, text := range files {
		compareWithFile(t, file, strings.TrimPrefix(text, "\n"))
	}
}

func (tr tree) load(t *testing.T) (root string, loaded []*packages.Package) {
	root, err := filepath.Abs(tr.folder)
	if err != nil {
		t.Fatal(err)
	}
	env := append(os.Environ(), "GOWORK=off")
	if tr.gopath {
		env = append(env, "GOPATH="+filepath.Dir(root), "GO111MODULE=off")
	}
	loaded, err = packages.Load(&packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: root, Env: env, Tests: true}, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("%s does not load: %v", tr.folder, err)
	}
	// A package with tests comes twice, and with a generated main.
	loaded = slices.DeleteFunc(slices.Clone(loaded), func(pkg *packages.Package) bool {
		hasTests := slices.ContainsFunc(loaded, func(other *packages.Package) bool { return other != pkg && other.PkgPath == pkg.ID })
		return hasTests || strings.HasSuffix(pkg.ID, ".test")
	})
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	return root, loaded
}

func (s setting) withBounds(try func()) {
	if s.bounds == nil {
		try()
	} else {
		bound.WithAllChanged(s.bounds, try)
	}
}

// run analyzes a package as one of the loaded ones, or as what they import.
func (s setting) run(pass *analysis.Pass, loaded []*packages.Package) *description {
	config := check.Default()
	config.Data, config.Sites = true, true
	if s.configure != nil {
		s.configure(&config)
	}
	path := pass.Pkg.Path()
	isFixture := slices.ContainsFunc(loaded, func(pkg *packages.Package) bool { return pkg.PkgPath == path })
	isImported := slices.ContainsFunc(loaded, func(pkg *packages.Package) bool { return pkg.Imports[path] != nil })
	if isFixture && s.versioned != nil && s.versioned(isImported) {
		versioned := *pass
		versioned.Module = &analysis.Module{Path: path, Version: "v1.0.0"}
		pass = &versioned
	}
	if !isFixture {
		_, _ = check.NewAnalyzer(&config).Run(pass) // it returns nothing
		return nil
	}
	d := describe(pass, &config, s.brief)
	if s.bounds != nil {
		clear(d.lines)
	}
	return d
}

func (s setting) analyze(t *testing.T, loaded []*packages.Package) map[*packages.Package]*description {
	a := check.NewAnalyzer(new(check.Config))
	a.ResultType = reflect.TypeFor[*description]()
	a.Run = func(pass *analysis.Pass) (any, error) { return s.run(pass, loaded), nil }
	graph, err := checker.Analyze([]*analysis.Analyzer{a}, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	described := map[*packages.Package]*description{}
	for _, root := range graph.Roots {
		described[root.Package] = root.Result.(*description)
		for _, message := range described[root.Package].panics {
			t.Errorf("%s %s: %s", root.Package, s.name, message)
		}
	}
	return described
}

// sectionOf returns a package's part of its file.
func sectionOf(pkg *packages.Package, described []map[*packages.Package]*description) string {
	usual := described[0][pkg]
	text := fmt.Sprintf("\n# %s: %s\n%s", pkg.PkgPath, usual.counts.beyond(counts{}), usual.beyond(new(description)))
	for i, s := range settings[1:] {
		d := described[i+1][pkg]
		if more := d.beyond(usual); more != "" || d.counts != usual.counts {
			text += fmt.Sprintf("## %s: %s\n%s", s.name, d.counts.beyond(usual.counts), more)
		}
	}
	return text
}

// checkMarks holds that there is a finding on the lines with the comment "// reported", and on no other. No update changes that.
func checkMarks(t *testing.T, pkg *packages.Package, d *description) {
	marked := map[string]bool{}
	for _, file := range pkg.Syntax {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if strings.HasPrefix(comment.Text, "// reported") {
					marked[lineOf(pkg.Fset, comment.Pos())] = true
				}
			}
		}
	}
	for line := range marked {
		if d.reported[line] == "" {
			t.Errorf("%s: nothing is reported", line)
		}
	}
	for line, message := range d.reported {
		if !marked[line] {
			t.Errorf("%s: unexpected: %s", line, message)
		}
	}
}

func compareWithFile(t *testing.T, file, got string) {
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	gotLines, wantLines := strings.Split(got+"(the end)", "\n"), strings.Split(string(want)+"(the end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("%s:%d:\n got %s\nwant %s\nRun `go test ./internal/check -run Inferred -update`, and read the diff.", file, i+1, gotLines[i], wantLines[i])
			return
		}
	}
}
