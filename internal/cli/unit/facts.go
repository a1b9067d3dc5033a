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
	"github.com/serialvet/serialvet/internal/wire"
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
	unpacked  map[*types.Package]map[types.Object]packedFact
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
		packed: map[group]string{}, unpacked: map[*types.Package]map[types.Object]packedFact{},
		ofObjects: map[types.Object]*summary.ObjectFact{},
	}
}

// readFrom takes in the facts of an archive, whose contents writeTo has made.
func (f *facts) readFrom(a *archive, imported *types.Package) {
	c := wire.Reader(a.read(a.Contents))
	fact := &summary.PackageFact{Text: c.Text(), Chunks: make([]summary.Chunk, c.Number())}
	for i := range fact.Chunks {
		path, headers, bodies := c.Text(), readSpan(&c), readSpan(&c)
		if _, known := f.chunks[path]; !known {
			f.chunks[path] = summary.Chunk{Package: path, Headers: a.read(headers), Bodies: a.read(bodies)}
		}
		fact.Chunks[i] = f.chunks[path]
	}
	f.ofPackages[imported] = fact
	for c != "" {
		g := group{Package: c.Text()}
		c.Flags(&g.Travels)
		if packed := readSpan(&c); f.packed[g] == "" {
			f.packed[g] = a.read(packed)
		}
	}
}

// writeTo writes what importers are told: the package's own facts, and the imported ones that travel, of the packages still in view.
// It returns the contents.
func (f *facts) writeTo(w *archiveWriter) string {
	var contents wire.Writer
	fact := cmp.Or(f.ofPackages[f.own], new(summary.PackageFact))
	contents.Text(fact.Text)
	contents.Number(len(fact.Chunks))
	for _, chunk := range fact.Chunks {
		contents.Text(chunk.Package)
		writeSpan(&contents, w.add(chunk.Headers))
		writeSpan(&contents, w.add(chunk.Bodies))
	}
	addGroup := func(g group, packed string) {
		contents.Text(g.Package)
		contents.Flags(g.Travels)
		writeSpan(&contents, w.add(packed))
	}
	byPackage := func(a, b group) int { return cmp.Compare(a.Package, b.Package) }
	for _, g := range slices.SortedFunc(maps.Keys(f.packed), byPackage) {
		if g.Travels && f.mentioned[g.Package] != nil {
			addGroup(g, f.packed[g])
		}
	}
	own := f.ownByPath()
	for _, travels := range []bool{false, true} {
		if len(own[travels]) > 0 {
			addGroup(group{f.own.Path(), travels}, pack(own[travels], &f.codec))
		}
	}
	return contents.String()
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
		*into.(*summary.ObjectFact) = fact.decode()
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
