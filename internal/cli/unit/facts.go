package unit

import (
	"cmp"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/objectpath"

	"github.com/serialvet/serialvet/internal/flow/summary"
)

// told is what a package tells its direct importers.
type told struct {
	Package *summary.PackageFact
	Objects []objectFact
}

type objectFact struct {
	Package string
	Path    objectpath.Path
	// Travels says that indirect importers can come upon the object: it is a type, or lies within a declaration as a method or field does.
	Travels bool
	Fact    summary.ObjectFact
}

// facts keeps the same facts as go vet's own driver does.
type facts struct {
	own       *types.Package
	mentioned map[string]*types.Package
	packages  map[*types.Package]*summary.PackageFact
	// unread holds the imported facts on objects, by the path of their package.
	unread  map[string]*packageFacts
	objects map[types.Object]*summary.ObjectFact
}

// packageFacts are those on the objects of one package. The objects are looked up when the first is asked for.
type packageFacts struct {
	byPath   map[objectpath.Path]*objectFact
	lookedUp bool
}

func (f *facts) add(imported *types.Package, t told) {
	f.packages[imported] = t.Package
	for i := range t.Objects {
		fact := &t.Objects[i]
		if f.unread[fact.Package] == nil {
			f.unread[fact.Package] = &packageFacts{byPath: map[objectpath.Path]*objectFact{}}
		}
		f.unread[fact.Package].byPath[fact.Path] = fact
	}
}

func (f *facts) importObject(obj types.Object, into analysis.Fact) bool {
	if pkg := obj.Pkg(); pkg != nil && f.mentioned[pkg.Path()] == pkg {
		f.lookUp(pkg)
	}
	return copyFact(into, f.objects[obj])
}

func (f *facts) lookUp(pkg *types.Package) {
	all := f.unread[pkg.Path()]
	if all == nil || all.lookedUp {
		return
	}
	all.lookedUp = true
	for path, fact := range all.byPath {
		if obj, err := objectpath.Object(pkg, path); err == nil { // no type in view may mention it
			f.objects[obj] = &fact.Fact
		}
	}
}

func (f *facts) importPackage(pkg *types.Package, into analysis.Fact) bool {
	return copyFact(into, f.packages[pkg])
}

func copyFact[F summary.ObjectFact | summary.PackageFact](into analysis.Fact, from *F) (found bool) {
	if from != nil {
		*any(into).(*F) = *from
	}
	return from != nil
}

func (f *facts) exportObject(obj types.Object, fact analysis.Fact) {
	f.objects[obj] = fact.(*summary.ObjectFact)
}

func (f *facts) exportPackage(fact analysis.Fact) { f.packages[f.own] = fact.(*summary.PackageFact) }

func (f *facts) forImporters() told {
	objects := append(f.ownFacts(), f.passedOn()...)
	slices.SortFunc(objects, func(a, b objectFact) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.Path, b.Path))
	})
	return told{f.packages[f.own], objects}
}

func (f *facts) ownFacts() (own []objectFact) {
	var paths objectpath.Encoder
	for obj, fact := range f.objects {
		if obj.Pkg() != f.own {
			continue
		}
		if path, err := paths.For(obj); err == nil { // importers may have no way to it
			_, isType := obj.(*types.TypeName)
			own = append(own, objectFact{f.own.Path(), path, isType || obj.Parent() != f.own.Scope(), *fact})
		}
	}
	return own
}

// passedOn returns the imported facts that travel, as far as they lie in a declaration that is still in view.
func (f *facts) passedOn() (passed []objectFact) {
	for path, pkg := range f.mentioned {
		if f.unread[path] == nil {
			continue
		}
		for fact := range maps.Values(f.unread[path].byPath) {
			declaration, _, _ := strings.Cut(string(fact.Path), ".")
			if fact.Travels && pkg.Scope().Lookup(declaration) != nil {
				passed = append(passed, *fact)
			}
		}
	}
	return passed
}
