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
)

// blockBytes is how much is compressed together. Summaries repeat the same types, so a block shrinks to a tenth; a reader expands all of it.
const blockBytes = 32 << 10

// pack returns the facts on a package's objects as pairs of texts: some entries, and the compressed block of their summaries.
func pack(byPath map[objectpath.Path]*summary.ObjectFact, codec *deflate.Codec) string {
	var packed, entries scribe
	var block strings.Builder
	for i, path := range slices.Sorted(maps.Keys(byPath)) {
		var entry scribe
		entry.span(span{int64(block.Len()), int64(len(byPath[path].Summary))})
		entry.fact(byPath[path])
		entries.text(string(path))
		entries.text(entry.String())
		block.WriteString(byPath[path].Summary)
		if block.Len() >= blockBytes || i == len(byPath)-1 {
			packed.text(entries.String())
			packed.text(codec.Compress(block.String()))
			entries.Reset()
			block.Reset()
		}
	}
	return packed.String()
}

// A packedFact is one that is decoded when it is needed, and has its block expanded then.
type packedFact struct {
	entry cursor
	block func() string
}

// unpack finds the objects that some results of pack are about.
func unpack(pkg *types.Package, codec *deflate.Codec, packed ...string) map[types.Object]packedFact {
	found := map[types.Object]packedFact{}
	for _, text := range packed {
		for c := cursor(text); c != ""; {
			entries, compressed := cursor(c.text()), c.text()
			block := sync.OnceValue(func() string { return codec.Expand(compressed) })
			for entries != "" {
				path, entry := objectpath.Path(entries.text()), cursor(entries.text())
				if obj, err := objectpath.Object(pkg, path); err == nil { // no type in view may mention it
					found[obj] = packedFact{entry, block}
				}
			}
		}
	}
	return found
}

func (p packedFact) decode() summary.ObjectFact {
	at, fact := p.entry.span(), p.entry.fact()
	if at.Length > 0 {
		fact.Summary = p.block()[at.Start:][:at.Length]
	}
	return fact
}

// fact writes all of a fact but its summary.
func (s *scribe) fact(fact *summary.ObjectFact) {
	s.flag(fact.Active)
	s.flag(fact.Ignored)
	s.number(int(fact.Ending))
	for _, note := range fact.Notes {
		for _, text := range []string{string(note.Topic), note.Subject, note.Detail, note.Function} {
			s.text(text)
		}
	}
}

func (c *cursor) fact() summary.ObjectFact {
	fact := summary.ObjectFact{Active: c.flag(), Ignored: c.flag(), Ending: intrinsic.Kind(c.number())}
	for *c != "" {
		fact.Notes = append(fact.Notes, summary.Note{Topic: summary.Topic(c.text()), Subject: c.text(), Detail: c.text(), Function: c.text()})
	}
	return fact
}
