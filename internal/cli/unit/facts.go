package unit

import (
	"cmp"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/objectpath"

	"github.com/serialvet/serialvet/internal/deflate"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// facts gives the analyzer the same facts as go vet's own driver does.
type facts struct {
	own *types.Package
	// mentioned holds the imports, and those parts of other packages that their types mention.
	mentioned map[string]*types.Package

	ofPackages map[*types.Package]*summary.PackageFact
	chunks     map[string]summary.Chunk // by their package
	// packed holds the imported facts on objects, which are unpacked as they are asked for.
	packed    map[group]string
	unpacked  map[*types.Package]map[types.Object]func() summary.ObjectFact
	ofObjects map[types.Object]*summary.ObjectFact // the package's own
	codec     deflate.Codec
}

// A group is some of the facts on the objects of one package.
type group struct {
	Package string
	// Travels says that indirect importers can come upon the objects: they are types, methods and fields.
	Travels bool
}

func newFacts(mentioned map[string]*types.Package) *facts {
	return &facts{
		mentioned: mentioned, ofPackages: map[*types.Package]*summary.PackageFact{}, chunks: map[string]summary.Chunk{},
		packed: map[group]string{}, unpacked: map[*types.Package]map[types.Object]func() summary.ObjectFact{},
		ofObjects: map[types.Object]*summary.ObjectFact{},
	}
}

func (f *facts) readFrom(a *archive, imported *types.Package) {
	fact := &summary.PackageFact{Text: a.Text}
	for _, entry := range a.Chunks {
		if _, known := f.chunks[entry.Package]; !known {
			f.chunks[entry.Package] = summary.Chunk{Package: entry.Package, Headers: string(a.read(entry.Headers)), Bodies: string(a.read(entry.Bodies))}
		}
		fact.Chunks = append(fact.Chunks, f.chunks[entry.Package])
	}
	f.ofPackages[imported] = fact
	for _, entry := range a.Objects {
		if f.packed[entry.Group] == "" {
			f.packed[entry.Group] = string(a.read(entry.Packed))
		}
	}
}

// writeTo writes what importers are told: the package's own facts, and the imported ones that travel, of the packages still in view.
func (f *facts) writeTo(w *archiveWriter) (c contents) {
	if fact := f.ofPackages[f.own]; fact != nil {
		c.Text = fact.Text
		for _, chunk := range fact.Chunks {
			c.Chunks = append(c.Chunks, chunkEntry{chunk.Package, w.add(chunk.Headers), w.add(chunk.Bodies)})
		}
	}
	byPackage := func(a, b group) int { return cmp.Compare(a.Package, b.Package) }
	for _, g := range slices.SortedFunc(maps.Keys(f.packed), byPackage) {
		if g.Travels && f.mentioned[g.Package] != nil {
			c.Objects = append(c.Objects, objectsEntry{g, w.add(f.packed[g])})
		}
	}
	own := f.ownByPath()
	for _, travels := range []bool{false, true} {
		if len(own[travels]) > 0 {
			c.Objects = append(c.Objects, objectsEntry{group{f.own.Path(), travels}, w.add(pack(own[travels], &f.codec))})
		}
	}
	return c
}

// ownByPath returns the facts on the package's objects that importers have a way to, by whether they travel.
func (f *facts) ownByPath() map[bool]map[objectpath.Path]*summary.ObjectFact {
	own := map[bool]map[objectpath.Path]*summary.ObjectFact{false: {}, true: {}}
	var paths objectpath.Encoder
	for obj, fact := range f.ofObjects {
		if path, err := paths.For(obj); err == nil {
			_, isType := obj.(*types.TypeName)
			own[isType || obj.Parent() != f.own.Scope()][path] = fact
		}
	}
	return own
}

func (f *facts) importObject(obj types.Object, into analysis.Fact) bool {
	pkg := obj.Pkg()
	if pkg == nil || f.mentioned[pkg.Path()] != pkg { // one that is rebuilt from a fact has a package of its own
		return false
	}
	if f.unpacked[pkg] == nil {
		f.unpacked[pkg] = unpack(pkg, &f.codec, f.packed[group{pkg.Path(), false}], f.packed[group{pkg.Path(), true}])
	}
	fact, found := f.unpacked[pkg][obj]
	if found {
		*into.(*summary.ObjectFact) = fact()
	}
	return found
}

func (f *facts) importPackage(pkg *types.Package, into analysis.Fact) bool {
	fact, found := f.ofPackages[pkg]
	if found {
		*into.(*summary.PackageFact) = *fact
	}
	return found
}

func (f *facts) exportObject(obj types.Object, fact analysis.Fact) {
	f.ofObjects[obj] = fact.(*summary.ObjectFact)
}

func (f *facts) exportPackage(fact analysis.Fact) { f.ofPackages[f.own] = fact.(*summary.PackageFact) }
