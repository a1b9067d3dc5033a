package analyzer_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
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
	"github.com/serialvet/serialvet/analyzer/internal/variant"
	"github.com/serialvet/serialvet/internal/testrounds"
)

var (
	seed = flag.Uint64("seed", testrounds.Seed(), "the seed of the fixtures' variants and of generated programs")
	keep = flag.String("keep", "", "write variants and generated programs to this folder, and leave them there")
)

// panicCategory marks the diagnostic that stands for a panic in the analysis.
const panicCategory = "panic"

// outOfReachInDependency matches the findings that the manual does not promise where a library is a dependency.
var outOfReachInDependency = regexp.MustCompile(strings.Join([]string{
	`^later/later.go:\d+: lib\.`,             // a store that the dependency encodes only if it is asked to
	`^program/program.go:.* tree\.`,          // a cycle or a write-only field in the dependency's own types
	`^services/.* (kit\.Node|config\.ban)\b`, // the same
	`^services/routes/.* kit\.(Publisher|Handle|Stream|Root|Explain|Annotate|Backlog)\b`, // ways that only your own modules are searched for
	`^services/setup/.* config\.encoders`,                                                // a table of encoders that a dependency's function picks from
	`\[tagged\]$`,                                                                        // the tags of the dependency's own types
	`^named/`,                                                                            // a collection that a dependency opens by name
	`^trip/layers/`,                                                                      // a round trip that only dependencies make
	`^waiting/`,                                                                          // a call or a store that a dependency makes of its own accord
	`: this program fails on `,                                                           // a fault in the dependency's own code that only main decides
}, "|"))

// TestVariants holds that the findings in the fixtures do not depend on how the code is written down.
// All variants are analyzed in one run, each under a prefix of its own, so that the standard library is read once.
func TestVariants(t *testing.T) {
	original, err := variant.Read(loadGOPATH(t, fixtures(t)))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	rewritten := map[string]variant.Tree{
		"renamed":      original.Renamed(random),
		"reordered":    original.Reordered(random, 1),
		"split":        original.Reordered(random, 3),
		"commented":    original.Commented(80),
		"longcomments": original.Commented(12_000),
		"unused":       original.WithUnused(),
	}
	trees := maps.Clone(rewritten)
	trees["original"] = original.Unchanged()
	trees["libraries"] = original.Unchanged()
	// No host shows the findings of a dependency, so this one only has to be analyzed without a panic.
	trees["versioned"] = original.Unchanged()
	gopath := workFolder(t)
	for name, tree := range trees {
		if err := original.Write(tree, filepath.Join(gopath, "src"), name); err != nil {
			t.Fatal(err)
		}
	}
	loaded := loadGOPATH(t, gopath)
	libraries := makeDependencies(loaded)
	findings := variantFindings(t, loaded, trees)
	want := findings["original"]
	if len(want) == 0 || len(libraries) == 0 {
		t.Fatalf("the fixtures have %d findings and %d libraries", len(want), len(libraries))
	}

	for name := range rewritten {
		t.Run(name, func(t *testing.T) {
			reportEach(t, "lost", without(want, findings[name]))
			reportEach(t, "new", without(findings[name], want))
		})
	}
	// Where the packages that others import are modules with a version, the others keep their findings.
	t.Run("libraries", func(t *testing.T) {
		inLibrary := func(finding string) bool {
			file, _, _ := strings.Cut(finding, ":")
			return libraries[filepath.ToSlash(filepath.Dir(file))]
		}
		lost := slices.DeleteFunc(without(want, findings["libraries"]), inLibrary)
		reportEach(t, "lost", slices.DeleteFunc(lost, outOfReachInDependency.MatchString))
		reportEach(t, "new", slices.DeleteFunc(without(findings["libraries"], want), inLibrary))
	})
}

// makeDependencies gives a version to every package of the variant "versioned", and in the variant
// "libraries" to those that another imports. It returns the fixtures' paths of the latter.
func makeDependencies(loaded []*packages.Package) map[string]bool {
	libraries := map[string]bool{}
	for _, pkg := range loaded {
		if strings.HasPrefix(pkg.PkgPath, "versioned/") {
			pkg.Module = &packages.Module{Path: "versioned", Version: "v1.0.0"}
		}
		for _, imported := range pkg.Imports {
			if path, ok := strings.CutPrefix(imported.PkgPath, "libraries/"); ok {
				imported.Module = &packages.Module{Path: imported.PkgPath, Version: "v1.0.0"}
				libraries[path] = true
			}
		}
	}
	return libraries
}

// variantFindings returns the findings of each variant as "PATH:LINE: MESSAGE", in the terms of the original.
func variantFindings(t *testing.T, loaded []*packages.Package, trees map[string]variant.Tree) map[string][]string {
	serialvet, err := analyzer.New(analyzer.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	graph, err := checker.Analyze([]*analysis.Analyzer{serialvet}, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	findings := map[string][]string{}
	for action := range graph.All() {
		if action.Err != nil {
			t.Fatal(action.Err)
		}
		name, folder, _ := strings.Cut(strings.TrimSuffix(action.Package.PkgPath, "_test"), "/")
		for _, d := range action.Diagnostics {
			at := action.Package.Fset.Position(d.Pos)
			if d.Category == panicCategory {
				t.Errorf("%s: %s", at, d.Message)
			} else if tree, ok := trees[name]; ok {
				message := strings.ReplaceAll(tree.OldNames(d.Message), name+"/", "")
				findings[name] = append(findings[name], tree.Origin(folder+"/"+filepath.Base(at.Filename), at.Line)+": "+message)
			}
		}
	}
	return findings
}

// loadGOPATH loads all packages of a GOPATH, with their tests.
func loadGOPATH(t *testing.T, gopath string) []*packages.Package {
	loaded, err := packages.Load(&packages.Config{
		Mode:  packages.LoadAllSyntax,
		Dir:   filepath.Join(gopath, "src"),
		Env:   append(os.Environ(), "GOPATH="+gopath, "GO111MODULE=off", "GOWORK=off"),
		Tests: true,
	}, "./...")
	if err != nil {
		t.Fatal(err)
	}
	if packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the code in %s does not compile", gopath)
	}
	return slices.DeleteFunc(loaded, func(pkg *packages.Package) bool { return strings.HasSuffix(pkg.ID, ".test") })
}

// workFolder returns a new folder, which outlives the test under -keep.
func workFolder(t *testing.T) string {
	if *keep == "" {
		return t.TempDir()
	}
	folder, err := filepath.Abs(filepath.Join(*keep, fmt.Sprint(t.Name(), "-", *seed)))
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// without returns the sorted lines of all that are not among the others.
func without(all, others []string) []string {
	rest := slices.DeleteFunc(slices.Clone(all), func(line string) bool { return slices.Contains(others, line) })
	slices.Sort(rest)
	return slices.Compact(rest)
}

func reportEach(t *testing.T, what string, findings []string) {
	t.Helper()
	for _, finding := range findings {
		t.Errorf("%s: %s", what, finding)
	}
}
