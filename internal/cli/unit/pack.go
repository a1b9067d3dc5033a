package unit

import (
	"bytes"
	"compress/flate"
	"encoding/gob"
	"go/types"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/types/objectpath"

	"github.com/serialvet/serialvet/internal/flow/summary"
)

// blockBytes is how much is compressed together. Facts repeat the same types, so a block shrinks to a tenth; a reader inflates all of it.
const blockBytes = 128 << 10

// A block holds the facts on some objects, as a compressed gob.
type block struct {
	Paths []objectpath.Path
	Facts []byte
}

// pack returns the facts on a package's objects as a gob of blocks.
func pack(byPath map[objectpath.Path]*summary.ObjectFact) string {
	deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	var blocks []block
	for paths := slices.Sorted(maps.Keys(byPath)); len(paths) > 0; {
		var facts []*summary.ObjectFact
		for size := 0; size < blockBytes && len(facts) < len(paths); {
			fact := byPath[paths[len(facts)]]
			facts, size = append(facts, fact), size+len(fact.Summary)
		}
		var compressed bytes.Buffer
		deflater.Reset(&compressed)
		must(gob.NewEncoder(deflater).Encode(facts))
		must(deflater.Close())
		blocks, paths = append(blocks, block{paths[:len(facts)], compressed.Bytes()}), paths[len(facts):]
	}
	var packed strings.Builder
	must(gob.NewEncoder(&packed).Encode(blocks))
	return packed.String()
}

// unpack finds the objects that some results of pack, which may be empty, are about. Each block is inflated when one of its facts is needed.
func unpack(pkg *types.Package, packed ...string) map[types.Object]func() *summary.ObjectFact {
	found := map[types.Object]func() *summary.ObjectFact{}
	for _, text := range slices.DeleteFunc(packed, func(text string) bool { return text == "" }) {
		for _, b := range decode[[]block](strings.NewReader(text)) {
			facts := sync.OnceValue(func() []*summary.ObjectFact {
				return decode[[]*summary.ObjectFact](flate.NewReader(bytes.NewReader(b.Facts)))
			})
			for i, path := range b.Paths {
				if obj, err := objectpath.Object(pkg, path); err == nil { // no type in view may mention it
					found[obj] = func() *summary.ObjectFact { return facts()[i] }
				}
			}
		}
	}
	return found
}

func decode[T []block | []*summary.ObjectFact](from io.Reader) (decoded T) {
	must(gob.NewDecoder(from).Decode(&decoded))
	return decoded
}

// must is for what goes to memory, or was written by this build. The analyzer reports a panic as an internal error.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
