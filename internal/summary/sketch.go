package summary

import (
	"hash/fnv"
	"strings"
)

// A Sketch stands for a set of method names in a fixed size. It may seem to hold a name that it does not, never the reverse.
type Sketch [4]uint64

// SketchOf returns the Sketch of some names, which spaces part.
func SketchOf(names string) (s Sketch) {
	for name := range strings.FieldsSeq(names) {
		hash := fnv.New32a()
		hash.Write([]byte(name))
		bit := hash.Sum32() % uint32(64*len(s))
		s[bit/64] |= 1 << (bit % 64)
	}
	return s
}

// MayHold reports whether s may hold all the names of other.
func (s Sketch) MayHold(other Sketch) bool { return s.union(other) == s }

func (s Sketch) union(other Sketch) Sketch {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}
