package trip

import (
	"cmp"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// joinEnds tells importers of this package's ends, and reports each hazard of which both are now in view.
func (c *checker) joinEnds() {
	program := &c.Catalog.Program
	c.showAwaited()
	readHere := map[string]end{}
	for _, e := range c.ends {
		isGiven := e.ifGiven != "" && c.isShown(e.fields[0], e.ifGiven)
		if e.ifGiven == "" && e.topic == read || isGiven {
			program.Add(summary.Note{Topic: shown, Subject: e.id})
		}
		if e.ifGiven != "" && e.topic == read && e.fields[0].Exported() && !program.Has(shown, e.id) {
			program.Add(summary.Note{Topic: awaited + e.ifGiven, Subject: e.fields[0].Pkg().Path() + " " + e.fields[0].Name(), Detail: e.id})
		}
		if _, has := readHere[e.id]; !has && e.topic == read {
			readHere[e.id] = e
		}
		if e.needs != writingEnd && e.topic == written && !program.Has(written, e.id) {
			program.Add(summary.Note{Topic: written, Subject: e.id, Function: e.function})
		}
		if e.topic == read && !program.Has(reported, e.id) {
			program.Add(summary.Note{Topic: read, Subject: e.id, Function: e.function, Detail: c.readerNote(e)})
		}
	}
	for _, e := range c.ends {
		// The line to look at is the one that reads. But a default has no path of its own, and the write shows where it lies.
		reader, isReadHere := readHere[e.id]
		if e.topic == written && isReadHere && e.Rule != lostZero {
			continue
		}
		if e.topic == read && e.Rule == lostZero && slices.ContainsFunc(c.ends, func(w end) bool { return w.id == e.id && w.topic == written }) {
			continue
		}
		c.join(e, cmp.Or(reader.function, functionIn(program, read, e.id)))
	}
	c.joinImported()
}

// showAwaited notes what this package does to the fields that an import reads.
func (c *checker) showAwaited() {
	program := &c.Catalog.Program
	for _, topic := range []summary.Topic{given, zeroed, pointsToZero} {
		if !program.HasAny(awaited + topic) {
			continue
		}
		for field := range c.Index.Written() {
			for _, note := range program.About(awaited+topic, field.Pkg().Path()+" "+field.Name()) {
				names := strings.Split(note.Detail, ".") // it ends in Owner.Field
				owner := field.Pkg().Scope().Lookup(names[len(names)-2])
				if owner != nil && fieldNamed(owner.Type(), field.Name()) == field && c.isShown(field, topic) {
					program.Add(summary.Note{Topic: shown, Subject: note.Detail})
				}
			}
		}
	}
}

func functionIn(program *summary.Program, topic summary.Topic, id string) string {
	for _, note := range program.About(topic, id) {
		return note.Function
	}
	return ""
}

func (c *checker) join(e end, reader string) {
	found := culpritOf(e.Fault, e.format, e.path)
	if e.needs != writingEnd {
		if !c.isNewlyJoined(e.id) {
			return
		}
		fails := func(r importedReader) bool { return r.Culprit.Verdict == rule.Fails }
		if e.topic == written && slices.ContainsFunc(c.readersOf(e.id), fails) {
			found.Verdict = codec.Fails // only the reading end knows how the field is used
		}
		found.Why += c.trip(e.id, reader)
	}
	if e.arrival != nil {
		c.reportAt(*e.arrival, found)
	} else {
		c.report(e.at, e.doing, found)
	}
}

// isNewlyJoined reports whether all that a hazard needs is in view, and no import has seen that. It then notes that it is reported.
func (c *checker) isNewlyJoined(id string) bool {
	program := &c.Catalog.Program
	if program.Has(reported, id) || !program.Has(written, id) || !program.Has(read, id) || !program.Has(shown, id) {
		return false
	}
	program.Add(summary.Note{Topic: reported, Subject: id})
	return true
}

func (c *checker) trip(id, reader string) string {
	return "; it is written in " + functionIn(&c.Catalog.Program, written, id) + " and read in " + reader
}
