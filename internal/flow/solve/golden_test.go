package solve_test

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/solve"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/testpkg"
)

var update = flag.Bool("update", false, "rewrite the summaries in testdata")

// summariesOf returns the dump of each function, in the order of their names.
func summariesOf(t *testing.T, source string) string {
	pass := testpkg.Pass(t, source)
	stated := catalog.New(pass, catalog.Options{Directives: directive.Scan(pass, nil)})
	solution := solve.Solve(stated, testpkg.Index(pass), solve.ShapesFor(stated), culprit.NewWalker(culprit.Options{Loses: true}), solve.Watch{})
	for _, failure := range solution.Failures {
		t.Errorf("%s is not analyzed: %q", failure.Decl.Object, failure.Panic)
	}
	dump := solution.Dump()
	name := func(d *index.Decl) string { return shape.Name(pass.Pkg, d.Object) }
	var all strings.Builder
	for _, d := range slices.SortedFunc(maps.Keys(dump), func(a, b *index.Decl) int { return strings.Compare(name(a), name(b)) }) {
		all.WriteString(name(d) + ":\n")
		for line := range strings.Lines(strings.ReplaceAll(dump[d], testpkg.Path+".", "")) {
			all.WriteString("\t" + line)
		}
	}
	return all.String()
}

// Each file has a package's source and its summaries. Those stay the same with the declarations in reverse.
func TestSummaries(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txtar")
	if len(files) == 0 {
		t.Fatal("testdata has no cases")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			archive, err := txtar.ParseFile(file)
			if err != nil {
				t.Fatal(err)
			}
			source, want := string(archive.Files[0].Data), &archive.Files[1].Data
			got := summariesOf(t, source)
			if *update {
				*want = []byte(got)
				if err := os.WriteFile(file, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if got != string(*want) {
				t.Errorf("got\n%s\nwant\n%s", got, *want)
			}
			paragraphs := strings.Split(source, "\n\n")
			slices.Reverse(paragraphs[1:]) // the first has the imports
			if reversed := summariesOf(t, strings.Join(paragraphs, "\n\n")); reversed != got {
				t.Errorf("in reverse order, got\n%s\nwant\n%s", reversed, got)
			}
		})
	}
}
