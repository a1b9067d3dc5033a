package unit

import (
	"encoding/gob"
	"go/types"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/types/objectpath"

	"github.com/serialvet/serialvet/internal/deflate"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// blockBytes is how much is compressed together. Summaries repeat the same types, so a block shrinks to a tenth; a reader expands all of it.
const blockBytes = 32 << 10

// A bundle holds the facts on some objects. Their summaries are taken out, and compressed in blocks.
type bundle struct {
	Entries []entry
	Blocks  []string
}

type entry struct {
	Path objectpath.Path
	Fact summary.ObjectFact
	// The summary lies between Start and End in the text of a Block.
	Block, Start, End int
}

// pack returns the facts on a package's objects as the gob of a bundle.
func pack(byPath map[objectpath.Path]*summary.ObjectFact, codec *deflate.Codec) string {
	var b bundle
	var block strings.Builder
	for i, path := range slices.Sorted(maps.Keys(byPath)) {
		e := entry{Path: path, Fact: *byPath[path], Block: len(b.Blocks), Start: block.Len()}
		block.WriteString(e.Fact.Summary)
		e.Fact.Summary, e.End = "", block.Len()
		b.Entries = append(b.Entries, e)
		if isLast := i == len(byPath)-1; block.Len() >= blockBytes || isLast && block.Len() > 0 {
			b.Blocks = append(b.Blocks, codec.Compress(block.String()))
			block.Reset()
		}
	}
	var packed strings.Builder
	must(gob.NewEncoder(&packed).Encode(b))
	return packed.String()
}

// unpack finds the objects that some results of pack, which may be empty, are about. A block is expanded when one of its facts is needed.
func unpack(pkg *types.Package, codec *deflate.Codec, packed ...string) map[types.Object]func() summary.ObjectFact {
	found := map[types.Object]func() summary.ObjectFact{}
	for _, text := range slices.DeleteFunc(packed, func(text string) bool { return text == "" }) {
		var b bundle
		must(gob.NewDecoder(strings.NewReader(text)).Decode(&b))
		var blocks []func() string
		for _, compressed := range b.Blocks {
			blocks = append(blocks, sync.OnceValue(func() string { return codec.Expand(compressed) }))
		}
		for _, e := range b.Entries {
			if obj, err := objectpath.Object(pkg, e.Path); err == nil { // no type in view may mention it
				found[obj] = func() summary.ObjectFact { return e.whole(blocks) }
			}
		}
	}
	return found
}

func (e entry) whole(blocks []func() string) summary.ObjectFact {
	if e.Start < e.End {
		e.Fact.Summary = blocks[e.Block]()[e.Start:e.End]
	}
	return e.Fact
}

// must is for what goes to memory, or was written by this build. The analyzer reports a panic as an internal error.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
