package unit

import (
	"encoding/binary"
	"strings"
)

// A scribe writes numbers and texts, which a cursor reads in the same order. Each run of the tool
// reads dozens of small tables, and encoding/gob would take longer to learn their types than to read them.
type scribe struct{ strings.Builder }

func (s *scribe) number(n int) {
	var room [binary.MaxVarintLen64]byte
	s.Write(binary.AppendUvarint(room[:0], uint64(n)))
}

func (s *scribe) text(text string) {
	s.number(len(text))
	s.WriteString(text)
}

func (s *scribe) flag(set bool) {
	if set {
		s.number(1)
	} else {
		s.number(0)
	}
}

// A cursor is the rest of what a scribe has written.
type cursor string

func (c *cursor) number() int {
	n, size := binary.Uvarint([]byte((*c)[:min(len(*c), binary.MaxVarintLen64)]))
	*c = (*c)[size:]
	return int(n)
}

func (c *cursor) text() string {
	length := min(c.number(), len(*c))
	text := (*c)[:length]
	*c = (*c)[length:]
	return string(text)
}

func (c *cursor) flag() bool { return c.number() != 0 }
