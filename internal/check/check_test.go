package check

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/rules"
)

func TestAPanicIsReportedWhateverIsDisabled(t *testing.T) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "app.go", "package app", 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg := types.NewPackage("example.com/app", "app")
	pkg.SetImports([]*types.Package{types.NewPackage("example.com/lib", "lib")})
	var said []analysis.Diagnostic
	pass := &analysis.Pass{
		Fset: fset, Files: []*ast.File{file}, Pkg: pkg, TypesInfo: new(types.Info),
		ImportPackageFact: func(*types.Package, analysis.Fact) bool { panic("a damaged fact") },
		Report:            func(d analysis.Diagnostic) { said = append(said, d) },
	}
	config := Default()
	for _, r := range rules.All() {
		config.Disable = append(config.Disable, r.Name)
	}
	if _, err := NewAnalyzer(&config).Run(pass); err != nil {
		t.Fatalf("hosts cache this error as success: %v", err)
	}
	if len(said) != 1 || !strings.Contains(said[0].Message, "internal error in this package, which is not checked: a damaged fact") {
		t.Errorf("diagnostics: %v", said)
	}
}

func TestWhoseCodeIsRead(t *testing.T) {
	for _, c := range []struct {
		path, imported string
		want           bool
	}{{"example.com/app", "fmt", true}, {"expvar", "encoding/json", true}, {"bufio", "io", false}, {"net/http", "encoding/binary", false}} {
		if ReadsCode(nil, c.path, []string{c.imported}) != c.want {
			t.Errorf("ReadsCode of %s is not %v", c.path, c.want)
		}
	}
}
