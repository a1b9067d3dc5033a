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
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/typename"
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
		if e.needs != writingEnd && !program.Has(e.topic, e.id) {
			program.Add(summary.Note{Topic: e.topic, Subject: e.id, Function: e.function, Detail: c.wordedForImporters(e)})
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
		if worded := c.wordedBy(e.id); e.topic == written && worded.Verdict == rule.Fails {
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

func (c *checker) wordedForImporters(e end) string {
	if e.topic != read {
		return ""
	}
	text, _ := json.Marshal(finding.Culprit{ // it holds only strings
		Rule: e.Rule, Verdict: e.Verdict.String(), Path: e.path.Spell(nil), Type: typename.Short(e.path.Type(), nil),
		Codec: string(e.format.Codec), Why: e.Why, Remedy: e.Remedy,
	})
	return string(text)
}

func (c *checker) wordedBy(id string) (worded finding.Culprit) {
	for _, note := range c.Catalog.Program.About(read, id) {
		if json.Unmarshal([]byte(note.Detail), &worded) == nil {
			break
		}
	}
	return worded
}

// joinImported reports the hazards that one import writes and another reads, where this package first uses the one that reads.
func (c *checker) joinImported() {
	if !c.Catalog.Program.HasAny(read) {
		return
	}
	for _, note := range c.Catalog.Program.List() {
		if note.Topic != read || !c.isNewlyJoined(note.Subject) {
			continue
		}
		worded, at := c.wordedBy(note.Subject), c.firstUseOf(note.Function)
		worded.Why += c.trip(note.Subject, note.Function)
		found := rule.Finding{Pos: at.Pos(), End: at.End(), In: c.NameAround(at.Pos()), Doing: note.Function, Worded: worded}
		c.found.elsewhere[worded.Rule] = append(c.found.elsewhere[worded.Rule], found)
	}
}

// firstUseOf returns the first use of a function, or else of its package, or else of any import of this module.
func (c *checker) firstUseOf(function string) ast.Node {
	home, _, _ := strings.Cut(function, ".")
	var ofPackage, ofModule ast.Node
	for _, file := range c.Index.Files {
		for name := range nodes[*ast.Ident](file) {
			used, ok := c.info.Uses[name].(*types.Func)
			if !ok || used.Pkg() == c.Index.Pkg || !c.isOwn(used) || c.Index.InTest(name.Pos()) {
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
	return cmp.Or(ofPackage, ofModule, ast.Node(c.Index.Files[0].Name))
}
