package link

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/deflate"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// The two texts of a summary.Chunk are compressed, since every importer passes them on. The Headers list the acting methods of its puts,
// and then have a line for each slot: a heading, a tab and a section. Most slots are never both filled and used, so only the headings are read at first.
// The Bodies are one text, so that they share their types.
type heading struct {
	slot slotpath.Path
	has  contents
}

// contents says which kinds of record a slot has. It is one digit.
type contents uint8

const (
	hasPuts contents = 1 << iota
	hasUses
	hasOffers // importers may put more there
)

func contentsOf(kind summary.RecordKind) contents {
	return [...]contents{summary.Puts: hasPuts, summary.Drains: hasUses, summary.Calls: hasUses, summary.Offers: hasOffers}[kind]
}

// A section is what follows a heading.
type section struct {
	Records []stamp `json:"r,omitempty"`
	// Done has the keys of the meetings in this slot that importers need not repeat.
	Done []string `json:"d,omitempty"`
}

// An unreadSection is one that is still text.
type unreadSection struct {
	pkg, text string
	bodies    func(n int) summary.Record
}

// load reads the headings of the imported chunks.
func (l *Links) load() {
	if l.loaded {
		return
	}
	l.loaded = true
	l.forgetHolders()
	var codec deflate.Codec
	for _, imported := range l.imported {
		inflated := sync.OnceValue(func() func(int) summary.Record { return l.decoder.DecodeRecords(codec.Expand(imported.Bodies)) })
		bodies := func(n int) summary.Record { return inflated()(n) }
		acting, lines, _ := strings.Cut(codec.Expand(imported.Headers), "\n")
		for name := range strings.FieldsSeq(acting) {
			l.acting[name] = true
		}
		for line := range strings.Lines(lines) {
			var name slotpath.Path
			if head, rest, _ := strings.Cut(line, "\t"); name.UnmarshalText([]byte(head[1:])) == nil {
				s := l.slotNamed(name)
				s.has |= contents(head[0] - '0')
				s.unread = append(s.unread, unreadSection{imported.Package, rest, bodies})
			}
		}
	}
	l.read(slotpath.Path{})
}

// read returns a slot with all its records, or nil if it has none.
func (l *Links) read(name slotpath.Path) *slot {
	s := l.slots[name]
	if s == nil {
		return nil
	}
	for _, unread := range s.unread {
		var sec section
		if json.Unmarshal([]byte(unread.text), &sec) != nil {
			continue
		}

		for _, st := range sec.Records {
			st.Package, st.Origin = unread.pkg, cmp.Or(st.Origin, st.ID)
			if !l.known[st.ID] { // two imports may have derived the same
				l.add(&record{stamp: st, bodies: unread.bodies})
			}
		}
		for _, key := range sec.Done {
			l.done[key] = true
		}
	}
	s.unread = nil
	return s
}

// Chunks returns the records that importers need: those of the imports, and this package's for which keep is true.
func (l *Links) Chunks(encoder summary.Encoder, keep func(*summary.Record) bool) []summary.Chunk {
	if l.whole {
		return nil // only its own tests import a program
	}
	chunks := slices.Clone(l.imported)
	if lines, bodies := l.ownLines(encoder, keep); len(lines) > 0 {
		chunks = slices.Insert(chunks, 0, l.chunkOf(lines, bodies, encoder))
	}
	size := 0
	return slices.DeleteFunc(chunks, func(c summary.Chunk) bool {
		size += len(c.Headers) + len(c.Bodies)
		return encoder.Log.Past(bound.FactBytes, size)
	})
}

// A line is one slot's share of a chunk.
type line struct {
	heading
	section
}

func (l *Links) ownLines(encoder summary.Encoder, keep func(*summary.Record) bool) (lines []*line, bodies []*summary.Record) {
	bySlot, kept := map[slotpath.Path]*line{}, map[*record]bool{}
	lineOf := func(slot slotpath.Path) *line {
		if bySlot[slot] == nil {
			bySlot[slot] = &line{heading: heading{slot: slot}}
			lines = append(lines, bySlot[slot])
		}
		return bySlot[slot]
	}
	for _, r := range l.local {
		use, st := l.useOf(r, encoder), r.stamp
		if use == nothing || !keep(r.body) {
			continue
		}
		if use == everything {
			bodies = append(bodies, r.body)
			st.Body = len(bodies)
		}
		kept[r] = true
		lineOf(r.Slot.Slot()).add(st)
	}
	inView := func(r *record) bool { return r == nil || !r.local || kept[r] }
	for _, m := range l.newDone {
		if inView(m.records[0]) && inView(m.records[1]) {
			own := lineOf(m.slot)
			own.Done = append(own.Done, m.key)
		}
	}
	return lines, bodies
}

func (l *line) add(st stamp) {
	l.has |= contentsOf(st.Kind)
	if st.Kind == summary.Offers {
		return
	}
	if st.Origin == st.ID {
		st.Origin = ""
	}

	l.Records = append(l.Records, st)
}

func (l *Links) chunkOf(lines []*line, bodies []*summary.Record, encoder summary.Encoder) summary.Chunk {
	var acting []string
	for _, body := range bodies {
		acting = append(acting, l.actingMethods(body)...)
	}
	slices.Sort(acting)
	var headers bytes.Buffer
	fmt.Fprintln(&headers, strings.Join(slices.Compact(acting), " "))
	sections := json.NewEncoder(&headers)
	for _, line := range lines {
		name, _ := line.slot.MarshalText()
		fmt.Fprintf(&headers, "%d%s\t", line.has, name)
		_ = sections.Encode(line.section) // it holds only strings and numbers
	}
	var codec deflate.Codec
	return summary.Chunk{Package: l.pkg.Index.Pkg.Path(), Headers: codec.Compress(headers.String()), Bodies: codec.Compress(encoder.EncodeRecords(bodies))}
}
