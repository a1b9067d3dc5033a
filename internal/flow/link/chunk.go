package link

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/deflate"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/wire"
)

// The two texts of a summary.Chunk are compressed, since every importer passes them on. The Headers list the acting methods of its puts,
// and then have a heading and a section for each slot. Most slots are never both filled and used, so only the headings are read at first.
// The Bodies are one text, so that they share their types.
type heading struct {
	slot slotpath.Path
	has  contents
}

// contents says which kinds of record a slot has.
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
	records []stamp
	// done has the keys of the meetings in this slot that importers need not repeat.
	done []string
}

func (s section) text() string {
	var w wire.Writer
	wire.WriteList(&w, s.records, writeStamp)
	wire.WriteList(&w, s.done, (*wire.Writer).Text)
	return w.String()
}

func readSection(text string) section {
	r := wire.Reader(text)
	return section{records: wire.ReadList(&r, readStamp), done: wire.ReadList(&r, (*wire.Reader).Text)}
}

func writeStamp(w *wire.Writer, st stamp) {
	summary.WriteHeader(w, st.Header)
	w.Text(st.ID)
	w.Text(st.Origin)
	w.Text(st.Effect)
	w.Text(st.Method)
	w.Number(st.Distance)
	w.Number(st.Body)
	w.Flags(st.InDependency, st.OnResult)
}

func readStamp(r *wire.Reader) stamp {
	st := stamp{Header: summary.ReadHeader(r), ID: r.Text(), Origin: r.Text(), Effect: r.Text(), Method: r.Text(), Distance: r.Number(), Body: r.Number()}
	r.Flags(&st.InDependency, &st.OnResult)
	return st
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
		r := wire.Reader(codec.Expand(imported.Headers))
		for range r.Number() {
			l.acting.names[r.Text()] = true
		}
		for range r.Number() {
			s := l.slotNamed(slotpath.Read(&r))
			s.has |= contents(r.Number())
			s.unread = append(s.unread, unreadSection{imported.Package, r.Text(), bodies})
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
		sec := readSection(unread.text)
		for _, st := range sec.records {
			st.Package, st.Origin = unread.pkg, cmp.Or(st.Origin, st.ID)
			if !l.known[st.ID] { // two imports may have derived the same
				l.add(&record{stamp: st, bodies: unread.bodies})
			}
		}
		for _, key := range sec.done {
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
			own.done = append(own.done, m.key)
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
	l.records = append(l.records, st)
}

func (l *Links) chunkOf(lines []*line, bodies []*summary.Record, encoder summary.Encoder) summary.Chunk {
	acting := newActingMethods(l.pkg)
	for _, body := range bodies {
		acting.addValue(body.Content.Value)
	}
	var headers wire.Writer
	wire.WriteList(&headers, slices.Sorted(maps.Keys(acting.names)), (*wire.Writer).Text)
	wire.WriteList(&headers, lines, func(w *wire.Writer, line *line) {
		slotpath.Write(w, line.slot)
		w.Number(int(line.has))
		w.Text(line.text())
	})
	var codec deflate.Codec
	return summary.Chunk{Package: l.pkg.Index.Pkg.Path(), Headers: codec.Compress(headers.String()), Bodies: codec.Compress(encoder.EncodeRecords(bodies))}
}
