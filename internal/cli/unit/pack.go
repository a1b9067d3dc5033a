package unit

import (
	"go/types"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/types/objectpath"

	"github.com/serialvet/serialvet/internal/deflate"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/wire"
)

// blockBytes is how much is compressed together. Summaries repeat the same types, so a block shrinks to a tenth; a reader expands all of it.
const blockBytes = 32 << 10

// pack returns the facts on a package's objects as pairs of texts: some entries, and the compressed block of their summaries.
func pack(byPath map[objectpath.Path]*summary.ObjectFact, codec *deflate.Codec) string {
	var packed, entries wire.Writer
	var block strings.Builder
	for i, path := range slices.Sorted(maps.Keys(byPath)) {
		var entry wire.Writer
		writeSpan(&entry, span{int64(block.Len()), int64(len(byPath[path].Summary))})
		writeFact(&entry, byPath[path])
		entries.Text(string(path))
		entries.Text(entry.String())
		block.WriteString(byPath[path].Summary)
		if block.Len() >= blockBytes || i == len(byPath)-1 {
			packed.Text(entries.String())
			packed.Text(codec.Compress(block.String()))
			entries.Reset()
			block.Reset()
		}
	}
	return packed.String()
}

// A packedFact is one that is decoded when it is needed, and has its block expanded then.
type packedFact struct {
	entry wire.Reader
	block func() string
}

// unpack finds the objects that some results of pack are about.
func unpack(pkg *types.Package, codec *deflate.Codec, packed ...string) map[types.Object]packedFact {
	found := map[types.Object]packedFact{}
	for _, text := range packed {
		for c := wire.Reader(text); c != ""; {
			entries, compressed := wire.Reader(c.Text()), c.Text()
			block := sync.OnceValue(func() string { return codec.Expand(compressed) })
			for entries != "" {
				path, entry := objectpath.Path(entries.Text()), wire.Reader(entries.Text())
				if obj, err := objectpath.Object(pkg, path); err == nil { // no type in view may mention it
					found[obj] = packedFact{entry, block}
				}
			}
		}
	}
	return found
}

func (p packedFact) decode() summary.ObjectFact {
	at, fact := readSpan(&p.entry), readFact(&p.entry)
	if at.Length > 0 {
		fact.Summary = p.block()[at.Start:][:at.Length]
	}
	return fact
}

// writeFact writes all of a fact but its summary.
func writeFact(w *wire.Writer, fact *summary.ObjectFact) {
	w.Number(int(fact.Ending))
	wire.WriteList(w, fact.Notes, summary.WriteNote)
	w.Flags(fact.Active, fact.Ignored)
}

func readFact(r *wire.Reader) summary.ObjectFact {
	fact := summary.ObjectFact{Ending: intrinsic.Kind(r.Number()), Notes: wire.ReadList(r, summary.ReadNote)}
	r.Flags(&fact.Active, &fact.Ignored)
	return fact
}
