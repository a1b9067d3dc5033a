package unit

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"

	"golang.org/x/tools/go/packages"
)

// outlineImporter gives the real imports that an outline uses, and empty ones for the rest.
type outlineImporter struct {
	of   *packages.Package
	used map[string]bool
}

func (i outlineImporter) Import(path string) (*types.Package, error) {
	if !i.used[path] {
		return emptyPackage(path), nil
	}
	return i.of.Imports[path].Types, nil
}

func TestOutlinesOfTheStandardLibraryExportWhatTheCompilerDoes(t *testing.T) {
	mode := packages.NeedName | packages.NeedCompiledGoFiles | packages.NeedImports | packages.NeedTypes
	all, err := packages.Load(&packages.Config{Mode: mode}, "std")
	if err != nil || len(all) < 100 {
		t.Fatal(len(all), err)
	}
	for _, pkg := range all {
		if len(pkg.CompiledGoFiles) == 0 {
			continue
		}
		fset := token.NewFileSet()
		var files []*ast.File
		for _, name := range pkg.CompiledGoFiles {
			file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		checker := types.Config{IgnoreFuncBodies: true, Importer: outlineImporter{pkg, cutToOutline(files)}}
		outlined, err := checker.Check(pkg.PkgPath, fset, files, nil)
		if err != nil {
			t.Errorf("%s: %v", pkg.PkgPath, err)
			continue
		}
		for _, name := range pkg.Types.Scope().Names() {
			if token.IsExported(name) && !declaresAlike(outlined.Scope().Lookup(name), pkg.Types.Scope().Lookup(name)) {
				t.Errorf("the outline has %v, and the compiler %v", outlined.Scope().Lookup(name), pkg.Types.Scope().Lookup(name))
			}
		}
	}
}

func declaresAlike(outlined, compiled types.Object) bool {
	if outlined == nil {
		return false
	}
	if array, ok := compiled.Type().(*types.Array); ok {
		return outlined.Type().(*types.Array).Len() == array.Len()
	}
	methods := func(obj types.Object) int { return types.NewMethodSet(types.NewPointer(obj.Type())).Len() }
	return methods(outlined) == methods(compiled)
}
