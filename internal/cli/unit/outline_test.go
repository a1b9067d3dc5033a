package unit

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"iter"
	"os"
	"slices"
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
	for pkg := range standardPackages(t, packages.NeedTypes) {
		outlined := outlinedTypes(t, pkg)
		for _, name := range pkg.Types.Scope().Names() {
			if token.IsExported(name) && !declaresAlike(outlined.Scope().Lookup(name), pkg.Types.Scope().Lookup(name)) {
				t.Errorf("the outline has %v, and the compiler %v", outlined.Scope().Lookup(name), pkg.Types.Scope().Lookup(name))
			}
		}
	}
}

func TestOutlinesTypeCheckOnOtherSystems(t *testing.T) {
	for _, system := range []string{"darwin", "windows"} {
		t.Setenv("GOOS", system)
		for pkg := range standardPackages(t, 0) {
			pkg.Types = outlinedTypes(t, pkg)
		}
	}
}

// standardPackages gives each after its imports.
func standardPackages(t *testing.T, mode packages.LoadMode) iter.Seq[*packages.Package] {
	mode |= packages.NeedName | packages.NeedCompiledGoFiles | packages.NeedImports
	all, err := packages.Load(&packages.Config{Mode: mode}, "std")
	if err != nil || len(all) < 100 {
		t.Fatal(len(all), err)
	}
	return packages.Postorder(all)
}

func outlinedTypes(t *testing.T, pkg *packages.Package) *types.Package {
	if pkg.PkgPath == "unsafe" {
		return types.Unsafe
	}
	fset := token.NewFileSet()
	var files []*ast.File
	for _, name := range pkg.CompiledGoFiles {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		file, err := parser.ParseFile(fset, name, withoutBodies(source), parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	checker := types.Config{IgnoreFuncBodies: true, Importer: outlineImporter{pkg, cutToOutline(files)}}
	outlined, err := checker.Check(pkg.PkgPath, fset, files, nil)
	if err != nil {
		t.Fatalf("%s: %v", pkg.PkgPath, err)
	}
	return outlined
}

func declaresAlike(outlined, compiled types.Object) bool {
	if outlined == nil {
		return false
	}
	if array, ok := compiled.Type().(*types.Array); ok {
		return outlined.Type().(*types.Array).Len() == array.Len()
	}
	return slices.Equal(askedMethods(outlined, compiled.Pkg()), askedMethods(compiled, compiled.Pkg()))
}

// askedMethods returns the methods of an object's type that an importer can call, or that an exported interface of a package asks for.
func askedMethods(obj types.Object, pkg *types.Package) (names []string) {
	for selection := range types.NewMethodSet(types.NewPointer(obj.Type())).Methods() {
		method := selection.Obj()
		isAskedBy := func(name string) bool {
			asked, _, _ := types.LookupFieldOrMethod(pkg.Scope().Lookup(name).Type(), false, pkg, method.Name())
			return token.IsExported(name) && asked != nil && types.IsInterface(pkg.Scope().Lookup(name).Type())
		}
		if method.Exported() || slices.ContainsFunc(pkg.Scope().Names(), isAskedBy) {
			names = append(names, method.Name())
		}
	}
	return names
}
