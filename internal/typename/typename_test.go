package typename

import (
	"go/token"
	"go/types"
	"os/exec"
	"strings"
	"testing"
	"unicode/utf8"
)

var app = types.NewPackage("example.com/app", "app")

func named(pkg *types.Package, name string) types.Type {
	obj := types.NewTypeName(token.NoPos, pkg, name, nil)
	pkg.Scope().Insert(obj)
	return types.NewNamed(obj, types.NewStruct(nil, nil), nil)
}

func evaluate(t *testing.T, source string) types.Type {
	t.Helper()
	tv, err := types.Eval(token.NewFileSet(), app, token.NoPos, source)
	if err != nil {
		t.Fatal(err)
	}
	return tv.Type
}

func TestSpellings(t *testing.T) {
	named(app, "Job")
	for source, want := range map[string]struct{ short, key string }{
		"map[string][]*Job":                {"map[string][]*Job", "map[string][]*example.com/app.Job"},
		"[2]byte":                          {"[2]byte", "[2]uint8"},
		"chan<- any":                       {"chan<- any", "chan<- any"},
		"func(n int, s ...string) error":   {"func(int, ...string) error", "func(int, ...string) error"},
		"func() (n int, err error)":        {"func() (int, error)", "func() (int, error)"},
		"struct{ N int }":                  {"struct{…}", "struct{N int;}"},
		"interface{ Stop(); Close() int }": {"interface{…}", "interface{Close Stop}"},
	} {
		typ := evaluate(t, source)
		if short, key := Short(typ, app), Key(typ); short != want.short || key != want.key {
			t.Errorf("%s is spelled %q and %q, want %+v", source, short, key, want)
		}
	}
}

func TestShortQualifiesOtherPackages(t *testing.T) {
	lib := types.NewPackage("example.com/lib/v2", "lib")
	for name, want := range map[string]string{"Job": "lib.Job", "_Ctype_int": "C.int"} {
		if got := Short(named(lib, name), app); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSpellingThatDoublesIsCut(t *testing.T) {
	typ := named(types.NewPackage("example.com/lib", "lib"), "Größe")
	for range 200 {
		typ = types.NewMap(typ, typ)
		for limit, got := range map[int]string{shortLimit: Short(typ, app), keyLimit: Key(typ)} {
			if len(got) > limit+len("…") || !utf8.ValidString(got) {
				t.Fatalf("with a limit of %d: %q", limit, got)
			}
		}
	}
}

func TestIsStandard(t *testing.T) {
	output, err := exec.Command("go", "list", "-f", "{{if .GoFiles}}{{.ImportPath}}{{end}}", "std").Output()
	if err != nil {
		t.Fatal(err)
	}
	for path := range strings.FieldsSeq(string(output)) {
		if !IsStandard(path) {
			t.Errorf("%s is standard", path)
		}
	}
	for _, path := range []string{"app", "app/time", "network", "example.com/os", "database", "index/store", "log/internal/files", "internal/jobs"} {
		if IsStandard(path) {
			t.Errorf("%s is not standard", path)
		}
	}
}
