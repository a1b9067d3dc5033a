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

// A wireProgram is a Program as a fact holds it.
type wireProgram struct {
	Module string `json:"module,omitempty"`
	Notes  []Note `json:"notes,omitempty"`
	Needs  []Need `json:"needs,omitempty"`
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
	w := wireProgram{Notes: p.List()}
	for _, need := range p.Needs {
		if !log.Past(bound.Needs, len(w.Needs)+1) {
			w.Needs = append(w.Needs, need)
		}
	}
	if p.HasAny(RegistersUnknown) { // then it no longer matters which types are known to be
		w.Notes = slices.DeleteFunc(w.Notes, func(n Note) bool { return n.Topic == Registered || n.Topic == RegisteredWith })
	}
	if len(w.Needs) > 0 || slices.ContainsFunc(w.Notes, func(n Note) bool { return !n.Topic.crossesModules() }) {
		w.Module = p.Module
	}
	if len(w.Notes)+len(w.Needs) == 0 {
		return ""
	}
	return marshal(w)
}

// Absorb adds what an import passes on in the Text of its fact, and returns all the notes in that.
func (p *Program) Absorb(text string) []Note {
	var from wireProgram
	if json.Unmarshal([]byte(text), &from) != nil {
		return nil
	}
	for _, note := range from.Notes {
		if from.Module == p.Module || note.Topic.crossesModules() {
			p.Add(note)
		}
	}
	if from.Module == p.Module {
		p.Needs = append(p.Needs, from.Needs...)
	}
	return from.Notes
}
