package catalog

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// Tell notes something of one of the package's own objects, for the rest of its analysis and for its importers.
func (c *Catalog) Tell(obj types.Object, note summary.Note) {
	if !slices.Contains(c.notes[obj], note) {
		c.notes[obj] = append(c.notes[obj], note)
	}
}

// Notes returns all that is noted of an object of any package, also of one that is rebuilt from a fact.
func (c *Catalog) Notes(obj types.Object) []summary.Note {
	switch {
	case obj.Pkg() == c.pass.Pkg:
		return c.notes[obj]
	case c.Decoder.Notes[obj] != nil:
		return c.Decoder.Notes[obj]
	case shape.InStandard(obj):
		return nil
	}
	return c.Fact(obj).Notes
}

// Note returns the first note of a topic on an object.
func (c *Catalog) Note(obj types.Object, topic summary.Topic) (_ summary.Note, ok bool) {
	for _, note := range c.Notes(obj) {
		if note.Topic == topic {
			return note, true
		}
	}
	return summary.Note{}, false
}

// AddNotes adds what has been told of the package's objects to their facts.
func (c *Catalog) AddNotes(facts map[types.Object]summary.ObjectFact) {
	for obj, notes := range c.notes {
		var set summary.Notes
		set.Add(notes...)
		fact := facts[obj]
		fact.Notes = set.List()
		facts[obj] = fact
	}
}
