package unit

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"
	"golang.org/x/tools/go/gcexportdata"

	"github.com/serialvet/serialvet/internal/check"
)

// A loaded package is one that is parsed and type-checked.
type loaded struct {
	config *unitchecker.Config
	fset   *token.FileSet
	texts  map[string][]byte
	files  []*ast.File
	pkg    *types.Package
	info   *types.Info
	// mentioned holds the imports, and those parts of other packages that their types mention.
	mentioned map[string]*types.Package
	facts     *facts
	// usedImports is nil unless the package is cut to its outline.
	usedImports map[string]bool
	// unused holds what stands in for the other imports.
	unused map[string]*types.Package
	buffer [16 << 10]byte // for the reads of all archives
}

func load(config *unitchecker.Config) (*loaded, error) {
	p := &loaded{config: config, fset: token.NewFileSet(), texts: map[string][]byte{}, mentioned: map[string]*types.Package{}}
	p.facts = newFacts(p.mentioned)
	readsCode := check.ReadsCode(moduleOf(config), config.ImportPath, slices.Collect(maps.Values(config.ImportMap)))
	if err := p.parse(readsCode); err != nil {
		return nil, err
	}
	readsNumbers := check.ReadsNumbers(moduleOf(config), config.ImportPath)
	if !readsNumbers {
		emptyNumberTables(p.files)
	}
	if readsCode {
		p.info = p.newInfo()
	} else {
		p.usedImports, p.unused = cutToOutline(p.files), map[string]*types.Package{}
	}
	checker := types.Config{
		Importer: p, Sizes: types.SizesFor("gc", build.Default.GOARCH), GoVersion: config.GoVersion,
		IgnoreFuncBodies: !readsCode, DisableUnusedImportCheck: !readsNumbers,
	}
	var err error
	p.pkg, err = checker.Check(config.ImportPath, p.fset, p.files, p.info)
	p.facts.own = p.pkg
	return p, err
}

func (p *loaded) parse(readsCode bool) error {
	mode := parser.SkipObjectResolution
	if readsCode {
		mode |= parser.ParseComments
	}
	for _, name := range p.config.GoFiles {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		p.texts[name] = text
		if !readsCode {
			text = withoutBodies(text)
		}
		file, err := parser.ParseFile(p.fset, name, text, mode)
		if err != nil {
			return err
		}
		p.files = append(p.files, file)
	}
	return nil
}

// newInfo makes the two large maps at about their final size, since to grow them is a good part of the type check.
func (p *loaded) newInfo() *types.Info {
	expressions, names := 0, 0
	for _, file := range p.files {
		ast.Inspect(file, func(n ast.Node) bool {
			switch n.(type) {
			case *ast.Ident:
				names++
			case ast.Expr:
				expressions++
			}
			return true
		})
	}
	return &types.Info{
		Types:        make(map[ast.Expr]types.TypeAndValue, expressions+names/2),
		Uses:         make(map[*ast.Ident]types.Object, names*7/8),
		Defs:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		FileVersions: map[*ast.File]string{},
	}
}

// Import reads the types and the facts of a package from its archive.
func (p *loaded) Import(spelled string) (*types.Package, error) {
	path := p.config.ImportMap[spelled]
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if pkg := p.mentioned[path]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	if pkg := p.unused[path]; pkg != nil {
		return pkg, nil
	}
	name, ok := p.config.PackageVetx[path]
	if !ok {
		return nil, fmt.Errorf("go vet has no result for %q", spelled)
	}
	a, err := openArchive(name, p.buffer[:])
	if err != nil {
		return nil, err
	}
	var pkg *types.Package
	if p.usedImports == nil || p.usedImports[spelled] {
		pkg, err = gcexportdata.Read(a.section(a.Types), p.fset, p.mentioned, path)
	} else {
		pkg = emptyPackage(path)
		p.unused[path] = pkg
	}
	p.facts.readFrom(a, pkg)
	return pkg, cmp.Or(a.close(), err)
}

func (p *loaded) writeArchive() error {
	if p.isExternalTest() {
		return os.WriteFile(p.config.VetxOutput, nil, 0o600) // nothing imports it
	}
	w, err := createArchive(p.config.VetxOutput)
	if err != nil {
		return err
	}
	return cmp.Or(gcexportdata.Write(w, p.fset, p.pkg), w.finish(p.facts))
}

// isExternalTest reports whether the package is one like orders_test, in the folder of orders.
func (p *loaded) isExternalTest() bool {
	hasOtherFiles := slices.ContainsFunc(p.config.GoFiles, func(name string) bool { return !strings.HasSuffix(name, "_test.go") })
	return strings.HasSuffix(p.config.ImportPath, "_test") && !strings.HasSuffix(p.config.Dir, "_test") && !hasOtherFiles
}

// emptyPackage stands in for an import that is not used, under a name that nothing clashes with.
func emptyPackage(path string) *types.Package {
	empty := types.NewPackage(path, path)
	empty.MarkComplete()
	return empty
}

// pass returns one with all that the analyzer uses, but for Analyzer and Report.
func (p *loaded) pass() *analysis.Pass {
	return &analysis.Pass{
		Fset: p.fset, Files: p.files, Pkg: p.pkg, TypesInfo: p.info, Module: moduleOf(p.config),
		ReadFile:         p.readFile,
		ImportObjectFact: p.facts.importObject, ExportObjectFact: p.facts.exportObject,
		ImportPackageFact: p.facts.importPackage, ExportPackageFact: p.facts.exportPackage,
	}
}

func (p *loaded) readFile(name string) ([]byte, error) {
	if text, ok := p.texts[name]; ok {
		return text, nil
	}
	return nil, fmt.Errorf("%s is no file of %s", name, p.config.ImportPath)
}
