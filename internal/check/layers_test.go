package check_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// layers lists the analyzer's packages so that each imports only those before it.
var layers = strings.Fields(`bound wire deflate typename anchor finding codec slotpath value intrinsic shape snapshot summary model directive culprit
	index ssafn idiom memory catalog interp solve link rule usage cycle unexported gobinput tagged trip rules report check`)

// unaware lists what a package must not know, though it stands before it.
var unaware = map[string][]string{
	"value":   {"codec", "finding"},
	"culprit": {"summary", "model", "directive"},
	"index":   {"value", "summary", "model", "culprit"},
	"memory":  {"summary", "culprit", "model", "idiom"},
	"idiom":   {"summary", "model"},
	"interp":  {"model", "catalog", "directive", "finding"},
	"solve":   {"model"},
	"link":    {"model", "solve", "catalog", "ssafn"},
	"rule":    {"solve", "link"},
	"report":  {"interp", "solve", "link"},
}

func TestImportsGoOneWay(t *testing.T) {
	const root = "github.com/serialvet/serialvet/internal/"
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps}, ".")
	if err != nil {
		t.Fatal(err)
	}
	for pkg := range packages.Postorder(loaded) {
		name := pkg.Name
		if !strings.HasPrefix(pkg.PkgPath, root) {
			continue
		}
		layer := slices.Index(layers, name)
		if layer < 0 {
			t.Errorf("%s has no place among the layers", name)
			continue
		}
		for path, dependency := range pkg.Imports {
			imported, isOurs := dependency.Name, strings.HasPrefix(path, root)
			switch host, _, _ := strings.Cut(path, "/"); {
			case isOurs && (!slices.Contains(layers[:layer], imported) || slices.Contains(unaware[name], imported)):
				t.Errorf("%s imports %s", name, imported)
			case !isOurs && strings.Contains(host, ".") && !strings.HasPrefix(path, "golang.org/x/tools/"):
				t.Errorf("%s imports %s, which every host would have to link", name, path)
			}
		}
	}
}
