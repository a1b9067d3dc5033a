package trip

import (
	"cmp"
	"encoding/json"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/typename"
)

// An importedReader is a reading end as a note has it, for an importer that brings two ends together and has neither.
type importedReader struct {
	Culprit  finding.Culprit `json:"culprit"`
	Place    rule.Place      `json:"place"`
	function string
}

// readerNote returns the Detail of the note on a reading end.
func (c *checker) readerNote(e end) string {
	reader := importedReader{Culprit: finding.Culprit{
		Rule: e.Rule, Verdict: e.Verdict.String(), Path: e.path.Spell(nil), Type: typename.Short(e.path.Type(), nil),
		Codec: string(e.format.Codec), Why: e.Why, Remedy: e.Remedy,
	}}
	if len(e.fields) > 0 {
		reader.Culprit.FieldKey = shape.FieldKey(e.path.Owner(e.path.LastField()), e.path.Field())
	}
	if e.arrival != nil {
		reader.Place = c.Flow.PlaceOfValue(*e.arrival)
	} else {
		reader.Place = c.Flow.PlaceOfNode(e.at)
		reader.Place.Doing = e.doing
	}
	text, _ := json.Marshal(reader) // it holds only strings, numbers and bools
	return string(text)
}

func (c *checker) readersOf(id string) (readers []importedReader) {
	for _, note := range c.Catalog.Program.About(read, id) {
		reader := importedReader{function: note.Function}
		if json.Unmarshal([]byte(note.Detail), &reader) == nil {
			readers = append(readers, reader)
		}
	}
	return readers
}

// joinImported reports the hazards that one import writes and another reads. The place to mend is the one that reads,
// and the wiring is this package's first use of that.
func (c *checker) joinImported() {
	if !c.Catalog.Program.HasAny(read) {
		return
	}
	for _, note := range c.Catalog.Program.List() {
		if note.Topic != read || !c.isNewlyJoined(note.Subject) {
			continue
		}
		readers := slices.DeleteFunc(c.readersOf(note.Subject), func(r importedReader) bool { return r.Place.Ignored })
		if len(readers) == 0 {
			continue
		}
		reader := readers[0] // one edit mends them all
		worded, at := reader.Culprit, c.firstUseOf(reader.function)
		worded.Why += c.trip(note.Subject, reader.function)
		found := rule.Finding{Pos: at.Pos(), End: at.End(), In: c.NameAround(at.Pos()), Doing: reader.function, Worded: worded, Origin: reader.Place}
		c.found.elsewhere[worded.Rule] = append(c.found.elsewhere[worded.Rule], found)
	}
}

// firstUseOf returns the first use of a function, or else of its package, or else of any package of this module, or else the import of one.
func (c *checker) firstUseOf(function string) ast.Node {
	home, _, _ := strings.Cut(function, ".")
	var ofPackage, ofModule, imported ast.Node
	for _, file := range c.Index.Files {
		for _, spec := range file.Imports {
			if name := c.info.PkgNameOf(spec); name != nil && c.Catalog.InModule(name.Imported()) {
				imported = cmp.Or(imported, ast.Node(spec))
			}
		}
		for name := range nodes[*ast.Ident](file) {
			used, ok := c.info.Uses[name].(*types.Func)
			if !ok || used.Pkg() == c.Index.Pkg {
				continue
			}
			if !c.isOwn(used) || c.Index.InTest(name.Pos()) {
				continue
			}
			if shape.Name(nil, used) == function {
				return name
			}
			if ofModule = cmp.Or(ofModule, ast.Node(name)); used.Pkg().Name() == home {
				ofPackage = cmp.Or(ofPackage, ast.Node(name))
			}
		}
	}
	return cmp.Or(ofPackage, ofModule, imported, ast.Node(c.Index.Files[0].Name))
}
