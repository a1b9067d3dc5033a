package summary

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/wire"
)

// An ObjectFact is what importers learn of a function, variable, field or type.
// It is nearly flat, since every importer's host decodes and encodes it, and few read it.
type ObjectFact struct {
	Summary string // from Encode
	// Active says that a function which uses the object may reach an encoder through it.
	Active  bool
	Ignored bool
	// Ending is intrinsic.Exits or intrinsic.Unwinds for a function that never returns.
	Ending intrinsic.Kind
	Notes  []Note
}

// AFact marks a fact.
func (*ObjectFact) AFact() {}

func (f *ObjectFact) String() string {
	if f.Ignored {
		return "ignored"
	}
	return f.Summary
}

// A PackageFact is what a package and its imports tell of the program as a whole.
// Hosts keep the facts of direct imports only, so each package passes it on.
type PackageFact struct {
	Text   string // a Program
	Chunks []Chunk
}

// A Chunk is the records of one package, which importers pass on unread.
type Chunk struct{ Package, Headers, Bodies string }

// AFact marks a fact.
func (*PackageFact) AFact() {}

func (f *PackageFact) String() string { return f.Text }

// A Program is what is known of a program as a whole, as far as it is in view.
type Program struct {
	// Module is the dependency that the package belongs to. It is empty in the modules that are worked on, which count as one.
	Module string
	Notes
	// Needs pass on within one module.
	Needs []Need
}

// A Need is a culprit that only the whole program decides: a type in a gob interface, which
// another package may register, or a value in a log, whose format another may set.
type Need struct {
	Target Target `json:"t"`
	// Wanted is the registration that would cure it. It is zero for a log.
	Wanted   Note            `json:"k,omitzero"`
	Logger   slotpath.Path   `json:"l,omitzero"`  // the slot that holds the logger, if that is known
	Key      string          `json:"n,omitempty"` // under which it is logged, if that is known
	Culprit  finding.Culprit `json:"c"`
	Function string          `json:"f"` // where it is encoded
	// Callee is what Function calls, and Anchor names the argument. Both are empty in a dependency.
	Callee string        `json:"a,omitempty"`
	Anchor anchor.Anchor `json:"h,omitempty"`
	// Entries are the exported functions that lead there, as "path.Name". None means that it may always happen.
	Entries []string `json:"e,omitempty"`
}

// TidyNeeds sorts the needs, and drops those that came through several imports.
func (p *Program) TidyNeeds() {
	compare := func(a, b Need) int {
		return cmp.Or(cmp.Compare(a.Function, b.Function), cmp.Compare(a.Culprit.Path, b.Culprit.Path), cmp.Compare(a.Wanted.Subject, b.Wanted.Subject),
			slotpath.Compare(a.Logger, b.Logger), slices.Compare(a.Entries, b.Entries), cmp.Compare(a.Anchor, b.Anchor))
	}
	slices.SortStableFunc(p.Needs, compare)
	p.Needs = slices.CompactFunc(p.Needs, func(a, b Need) bool { return compare(a, b) == 0 })
}

// Text returns what importers are told, or "" if there is nothing.
func (p *Program) Text(log *bound.Log) string {
	p.TidyNeeds()
	notes, needs := p.List(), p.Needs
	for log.Past(bound.Needs, len(needs)) {
		needs = needs[:len(needs)-1]
	}
	if p.HasAny(RegistersUnknown) { // then it no longer matters which types are known to be
		notes = slices.DeleteFunc(notes, func(n Note) bool { return n.Topic == Registered || n.Topic == RegisteredWith })
	}
	if len(notes)+len(needs) == 0 {
		return ""
	}
	module := ""
	if len(needs) > 0 || slices.ContainsFunc(notes, func(n Note) bool { return !n.Topic.crossesModules() }) {
		module = p.Module
	}
	var w wire.Writer
	w.Text(module)
	wire.WriteList(&w, notes, WriteNote)
	wire.WriteList(&w, needs, writeNeed)
	return w.String()
}

// Absorb adds what an import passes on in the Text of its fact, and returns all the notes in that.
func (p *Program) Absorb(text string) []Note {
	r := wire.Reader(text)
	isSameModule, notes := r.Text() == p.Module, wire.ReadList(&r, ReadNote)
	for _, note := range notes {
		if isSameModule || note.Topic.crossesModules() {
			p.Add(note)
		}
	}
	if isSameModule {
		p.Needs = append(p.Needs, wire.ReadList(&r, readNeed)...)
	}
	return notes
}

// writeNeed uses JSON, which a culprit has for the command. Few packages have a need.
func writeNeed(w *wire.Writer, need Need) {
	text, _ := json.Marshal(need) // it holds only strings and numbers
	w.Text(string(text))
}

func readNeed(r *wire.Reader) (need Need) {
	_ = json.Unmarshal([]byte(r.Text()), &need) // the host has checked the fact
	return need
}
