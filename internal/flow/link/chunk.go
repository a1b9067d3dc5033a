package link

import (
	"cmp"
	"compress/flate"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// The text of a summary.Chunk is compressed, since every importer passes it on. It has a line for each slot: a heading, a tab, and
// the records. Most slots are never both filled and used, so only the headings are read at first.
type heading struct {
	Slot    slotpath.Path `json:"s,omitzero"`
	Puts    bool          `json:"p,omitempty"`
	Uses    bool          `json:"u,omitempty"`
	Offered bool          `json:"o,omitempty"`
}

// A section is what follows a heading.
type section struct {
	Records []stamp `json:"r,omitempty"`
	// Done has the keys of the meetings in this slot that importers need not repeat.
	Done []string `json:"d,omitempty"`
}

// An unreadSection is one that is still text.
type unreadSection struct{ pkg, text string }

// load reads the headings of the imported chunks.
func (l *Links) load() {
	if l.loaded {
		return
	}
	l.loaded = true
	l.forgetHolders()
	inflater := flate.NewReader(nil)
	for _, imported := range l.imported {
		var text strings.Builder
		_ = inflater.(flate.Resetter).Reset(strings.NewReader(imported.Text), nil)
		_, _ = io.Copy(&text, inflater) // the host has checked the fact, and a line that is cut short does not parse
		for line := range strings.Lines(text.String()) {
			var h heading
			if head, rest, _ := strings.Cut(line, "\t"); json.Unmarshal([]byte(head), &h) == nil {
				s := l.slotNamed(h.Slot)
				s.hasPuts, s.hasUses, s.offered = s.hasPuts || h.Puts, s.hasUses || h.Uses, s.offered || h.Offered
				s.unread = append(s.unread, unreadSection{imported.Package, rest})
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
			l.add(&record{stamp: st})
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
	if text := l.ownChunk(encoder, keep); text != "" {
		chunks = slices.Insert(chunks, 0, summary.Chunk{Package: l.pkg.Index.Pkg.Path(), Text: text})
	}
	size := 0
	return slices.DeleteFunc(chunks, func(c summary.Chunk) bool {
		size += len(c.Text)
		return encoder.Log.Past(bound.FactBytes, size)
	})
}

// A line is one slot's share of a chunk.
type line struct {
	heading
	section
}

func (l *Links) ownChunk(encoder summary.Encoder, keep func(*summary.Record) bool) string {
	var lines []*line
	bySlot, kept := map[slotpath.Path]*line{}, map[*record]bool{}
	lineOf := func(slot slotpath.Path) *line {
		if bySlot[slot] == nil {
			bySlot[slot] = &line{heading: heading{Slot: slot}}
			lines = append(lines, bySlot[slot])
		}
		return bySlot[slot]
	}
	for _, r := range l.local {
		if st, needed := l.stampOf(r, encoder); needed && keep(r.body) {
			kept[r] = true
			lineOf(r.Slot.Slot()).add(st)
		}
	}
	inView := func(r *record) bool { return r == nil || !r.local || kept[r] }
	for _, m := range l.newDone {
		if inView(m.records[0]) && inView(m.records[1]) {
			own := lineOf(m.slot)
			own.Done = append(own.Done, m.key)
		}
	}
	return compressed(lines)
}

func (l *line) add(st stamp) {
	if st.Kind == summary.Offers {
		l.Offered = true
		return
	}
	l.Records = append(l.Records, st)
	l.Puts, l.Uses = l.Puts || st.Kind == summary.Puts, l.Uses || st.Kind != summary.Puts
}

func compressed(lines []*line) string {
	if len(lines) == 0 {
		return ""
	}
	var text strings.Builder
	deflater, _ := flate.NewWriter(&text, flate.BestSpeed) // the level is valid
	for _, l := range lines {
		head, _ := json.Marshal(l.heading) // these hold only strings and numbers
		rest, _ := json.Marshal(l.section)
		_, _ = fmt.Fprintf(deflater, "%s\t%s\n", head, rest) // a Builder takes all
	}
	_ = deflater.Close()
	return text.String()
}
