package model

import (
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
)

// A Table finds the rows and switches of the objects that one package uses.
type Table struct {
	built    map[*source]Library
	forks    []Fork
	resolved map[*types.Package]*Listed
}

// A Fork says that the packages at and below one import path are those at another.
type Fork struct{ Path, Original string }

// renamed lists the import paths that libraries once had, and those under which others carry a copy or aliases of them.
var renamed = []Fork{
	{"charm.land/log/v2", "github.com/charmbracelet/log"},
	{"github.com/elastic/go-elasticsearch/v8/esutil", "github.com/elastic/go-elasticsearch/v7/esutil"},
	{"github.com/elastic/go-elasticsearch/v9/esutil", "github.com/elastic/go-elasticsearch/v7/esutil"},
	{"github.com/go-jose/go-jose/v3", "github.com/go-jose/go-jose/v4"},
	{"github.com/Sirupsen/logrus", "github.com/sirupsen/logrus"},
	{"github.com/go-kit/kit/log", "github.com/go-kit/log"},
	{"sigs.k8s.io/yaml/goyaml.v2", "go.yaml.in/yaml/v2"},
	{"sigs.k8s.io/yaml/goyaml.v3", "go.yaml.in/yaml/v3"},
}

// Listed is what the table says of one package.
type Listed struct {
	Rows     map[types.Object][]Row
	Switches map[types.Object][]Switch
	Makers   map[types.Object]Maker
	// Setters gives the family of each function or field that changes the format of a logger.
	Setters map[types.Object]Logger
	// Logs says that the package makes loggers.
	Logs bool

	behaviors map[types.Object]intrinsic.Kind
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
	listed.behaviors = resolveBehaviors(pkg, path)
	for _, library := range t.librariesOf(path) {
		for i := range library.Rows {
			if row := &library.Rows[i]; row.Package == path && row.FitsRelease(pkg) {
				listed.Rows = file(listed.Rows, Resolve(pkg, row.Name), *row)
			}
		}
		for _, s := range library.Switches {
			if s.Package == path && declares(pkg, s.Since) {
				listed.Switches = file(listed.Switches, Resolve(pkg, s.Name), s)
				listed.Logs = listed.Logs || s.Logger != ""
			}
		}
		for _, maker := range library.Makers {
			if maker.Package == path {
				listed.addMaker(pkg, maker)
			}
		}
	}
	return listed
}

func (l *Listed) addMaker(pkg *types.Package, maker Maker) {
	if l.Makers == nil {
		l.Makers, l.Setters = map[types.Object]Maker{}, map[types.Object]Logger{}
	}
	if fn := Resolve(pkg, maker.Name); fn != nil {
		l.Makers[fn] = maker
	}
	for _, name := range maker.Setters {
		if setter := Resolve(pkg, name); setter != nil {
			l.Setters[setter] = Logger(maker.Package)
		}
	}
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
// More members may follow. That of a method is one of its first result.
func Resolve(pkg *types.Package, name string) types.Object {
	names := strings.Split(name, ".")
	obj := pkg.Scope().Lookup(names[0])
	for _, member := range names[1:] {
		if obj == nil {
			return nil
		}
		obj = memberOf(obj, member)
	}
	return obj
}

func memberOf(obj types.Object, name string) types.Object {
	owner := obj.Type()
	if fn, ok := obj.(*types.Func); ok && fn.Signature().Results().Len() > 0 {
		owner = fn.Signature().Results().At(0).Type()
	}
	switch found, _, _ := types.LookupFieldOrMethod(owner, true, obj.Pkg(), name); found := found.(type) {
	case *types.Func:
		return found.Origin()
	case *types.Var:
		return found.Origin()
	}
	return nil
}
