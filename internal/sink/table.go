package sink

import (
	"go/types"
	"slices"
	"strings"
)

// A Table finds the rows and switches of the objects that one package uses.
type Table struct {
	built    map[*source]Library
	forks    []Fork
	resolved map[*types.Package]*Listed
}

// A Fork says that the packages at and below one import path are those at another.
type Fork struct{ Path, Original string }

// renamed lists the import paths that libraries once had.
var renamed = []Fork{{"github.com/Sirupsen/logrus", "github.com/sirupsen/logrus"}}

// Listed is what the table says of one package.
type Listed struct {
	Rows     map[types.Object][]Row
	Switches map[types.Object][]Switch
	// Logs says that the package makes loggers.
	Logs bool
}

// NewTable returns the table of the built-in libraries.
func NewTable(forks []Fork) *Table {
	return &Table{built: map[*source]Library{}, forks: append(slices.Clip(forks), renamed...), resolved: map[*types.Package]*Listed{}}
}

// Modelled reports whether nothing is to be inferred in a package.
func (t *Table) Modelled(pkg *types.Package) bool {
	path := t.original(pkg.Path())
	return slices.ContainsFunc(t.librariesOf(path), func(l Library) bool { return slices.Contains(l.Modelled, path) })
}

// Of returns the rows and switches of a package.
func (t *Table) Of(pkg *types.Package) *Listed {
	if listed := t.resolved[pkg]; listed != nil {
		return listed
	}
	listed := new(Listed)
	t.resolved[pkg] = listed
	if pkg == nil {
		return listed
	}
	path := t.original(pkg.Path())
	for _, library := range t.librariesOf(path) {
		for i := range library.Rows {
			if row := &library.Rows[i]; row.Package == path && row.FitsRelease(pkg) {
				listed.Rows = file(listed.Rows, Resolve(pkg, row.Name), *row)
			}
		}
		for _, s := range library.Switches {
			if s.Package == path {
				listed.Switches = file(listed.Switches, Resolve(pkg, s.Name), s)
				listed.Logs = listed.Logs || s.Logger != ""
			}
		}
	}
	return listed
}

// librariesOf returns the libraries that may describe the package at an import path.
func (t *Table) librariesOf(path string) []Library {
	var libraries []Library
	for _, sources := range [...][]source{encoders, frameworks} {
		for i := range sources {
			if s := &sources[i]; s.covers(path) {
				if _, ok := t.built[s]; !ok {
					t.built[s] = s.build()
				}
				libraries = append(libraries, t.built[s])
			}
		}
	}
	return libraries
}

func file[T Row | Switch](under map[types.Object][]T, obj types.Object, item T) map[types.Object][]T {
	if obj == nil {
		return under
	}
	if under == nil {
		under = map[types.Object][]T{}
	}
	under[obj] = append(under[obj], item)
	return under
}

func (t *Table) original(path string) string {
	for _, fork := range t.forks {
		if within(path, fork.Path) {
			return fork.Original + path[len(fork.Path):]
		}
	}
	return path
}

// Resolve returns the object that "Name" or "Type.Member" stands for in a package, or nil.
func Resolve(pkg *types.Package, name string) types.Object {
	name, member, isMember := strings.Cut(name, ".")
	obj := pkg.Scope().Lookup(name)
	if obj == nil || !isMember {
		return obj
	}
	switch found, _, _ := types.LookupFieldOrMethod(obj.Type(), true, pkg, member); found := found.(type) {
	case *types.Func:
		return found.Origin()
	case *types.Var:
		return found.Origin()
	}
	return nil
}
