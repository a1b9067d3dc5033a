// Package unmodelled lists the functions of the modelled libraries that take an any and have no row.
//
// Nothing is inferred in most of those libraries, so such a function is a silent miss unless it encodes nothing.
package unmodelled

import (
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/typename"
)

// Check requires the ledger to list just those functions, of the imported packages of the libraries.
// It is a file of paragraphs: a reason after "#", then lines of an import path and names.
func Check(t *testing.T, ledger string, libraries []model.Library, imported map[string]*types.Package) {
	text, err := os.ReadFile(ledger)
	if err != nil {
		t.Fatal(err)
	}
	listed := map[string][]string{}
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
			listed[words[0]] = append(listed[words[0]], words[1:]...)
		}
	}
	table := model.NewTable(nil)
	for _, path := range publicPackages(libraries) {
		if imported[path] == nil {
			continue
		}
		found := withoutRows(imported[path], table)
		if missing := without(found, listed[path]); len(missing) > 0 {
			t.Errorf("add a row, or a reason to %s, for: %s %s", ledger, path, strings.Join(missing, " "))
		}
		// The standard library differs between the versions of Go.
		if stale := without(listed[path], found); len(stale) > 0 && !typename.IsStandard(path) {
			t.Errorf("remove from %s: %s %s", ledger, path, strings.Join(stale, " "))
		}
	}
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

// publicPackages leaves out internal packages, whose types are listed under their aliases.
func publicPackages(libraries []model.Library) []string {
	paths := map[string]bool{}
	for _, library := range libraries {
		for _, path := range library.Modelled {
			paths[path] = true
		}
		for _, row := range library.Rows {
			paths[row.Package] = true
		}
	}
	maps.DeleteFunc(paths, func(path string, _ bool) bool { return strings.Contains(path+"/", "/internal/") })
	return slices.Sorted(maps.Keys(paths))
}

// withoutRows names each function as "Func", and the methods of one name on all types as ".Method".
func withoutRows(pkg *types.Package, table *model.Table) []string {
	names := map[string]bool{}
	note := func(fn *types.Func, name string) {
		if fn.Exported() && takesAny(fn.Signature()) && table.Of(fn.Pkg()).Rows[fn.Origin()] == nil {
			names[name] = true
		}
	}
	for _, name := range pkg.Scope().Names() {
		switch obj := pkg.Scope().Lookup(name).(type) {
		case *types.Func:
			note(obj, name)
		case *types.TypeName:
			if obj.Exported() {
				for method := range methodsOf(obj.Type()).Methods() {
					note(method.Obj().(*types.Func), "."+method.Obj().Name())
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func methodsOf(t types.Type) *types.MethodSet {
	if types.IsInterface(t) {
		return types.NewMethodSet(t)
	}
	return types.NewMethodSet(types.NewPointer(t))
}

// takesAny reports whether a parameter is an any, or a slice or map of them.
func takesAny(sig *types.Signature) bool {
	for param := range sig.Params().Variables() {
		t := param.Type()
		switch container := t.Underlying().(type) {
		case *types.Slice:
			t = container.Elem()
		case *types.Map:
			t = container.Elem()
		}
		if iface, ok := t.Underlying().(*types.Interface); ok && iface.Empty() {
			return true
		}
	}
	return false
}
