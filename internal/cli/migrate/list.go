// Package migrate makes one list of what encoding/json/v2 would change, from what the analysis finds at each call.
//
// It knows neither encoder: the changes and their remedies come from package codec.
package migrate

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
	"github.com/serialvet/serialvet/internal/finding"
)

// A List is the outcome of a migration's analysis.
type List struct {
	// Entries has each field once, under its worst change, and the worst first.
	Entries []*Entry
	// NotSeen are the calls of encoding/json whose value is not wholly in view.
	NotSeen []govet.Diagnostic
	// InFrameworks are the calls whose value would change, but meets encoding/json in a dependency.
	InFrameworks []govet.Diagnostic
}

// An Entry is a field, or a value that lies in no field.
type Entry struct {
	// Name is "pkg.Type.Field", or else the value's type.
	Name, Type string
	// Place is that of the field, or else of the first call.
	Place   govet.Position
	Changes []Change
	Calls   []govet.Diagnostic

	isField bool
	fix     []govet.Edit
}

// A Change is one way in which v2 treats an entry otherwise.
type Change struct {
	Kind   string `json:"kind"`
	Effect string `json:"effect"`
	Why    string `json:"why"`
	// Keep is the tag or option that keeps today's behaviour.
	Keep string `json:"keep"`
}

// An identity is the same for all sightings of one field, also under `type plain T`.
type identity struct {
	file string
	line int
	name string
}

func identityOf(c finding.Culprit) identity {
	if c.File == "" {
		return identity{name: cmp.Or(c.Field, c.Type)}
	}
	return identity{c.File, c.Line, path.Ext(c.Field)[1:]}
}

// NewList gathers the changes by field, and plans the edits.
func NewList(result *govet.Result) (*List, error) {
	list, entries, shared := new(List), map[identity]*Entry{}, map[identity]string{}
	for _, d := range result.Findings {
		if d.Kind == finding.InFramework {
			list.InFrameworks = addCall(list.InFrameworks, d)
			continue
		}
		for _, c := range d.Culprits {
			id := identityOf(c)
			if d.Kind == finding.SharedTags {
				shared[id] = d.Callee
				continue
			}
			if entries[id] == nil {
				entries[id] = newEntry(d, c)
				list.Entries = append(list.Entries, entries[id])
			}
			entries[id].add(d, c)
		}
	}
	for _, site := range result.Sites {
		if len(site.Unknown) > 0 {
			list.NotSeen = addCall(list.NotSeen, site)
		}
	}
	files := sourceFiles{analyzed: result.Sources, read: map[string]*sourceFile{}}
	for id, e := range entries {
		slices.SortStableFunc(e.Changes, func(a, b Change) int { return rank(a.Kind) - rank(b.Kind) })
		if err := files.complete(e, id.name, shared[id]); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(list.Entries, func(a, b *Entry) int {
		return cmp.Or(rank(a.Changes[0].Kind)-rank(b.Changes[0].Kind), cmp.Compare(a.Place.File, b.Place.File), a.Place.Line-b.Place.Line)
	})
	return list, nil
}

func newEntry(call govet.Diagnostic, c finding.Culprit) *Entry {
	e := &Entry{Name: cmp.Or(c.Field, c.Type), Type: c.Type, Place: govet.Position{File: c.File, Line: c.Line}, isField: c.Field != ""}
	if c.File == "" {
		e.Place = govet.Position{File: call.Start.File, Line: call.Start.Line}
	}
	return e
}

func (e *Entry) add(call govet.Diagnostic, c finding.Culprit) {
	e.Calls = addCall(e.Calls, call)
	change := Change{Kind: c.Rule, Effect: kinds[rank(c.Rule)].effect, Why: c.Why, Keep: c.Remedy}
	if c.Condition != "" {
		change.Why = c.Condition + ", " + c.Why
	}
	isSame := func(other Change) bool { return other.Kind == change.Kind && other.Keep == change.Keep }
	if !slices.ContainsFunc(e.Changes, isSame) {
		e.Changes = append(e.Changes, change)
	}
}

// addCall relies on the diagnostics being in the order of their places.
func addCall(calls []govet.Diagnostic, call govet.Diagnostic) []govet.Diagnostic {
	if len(calls) > 0 && calls[len(calls)-1].Start == call.Start {
		return calls
	}
	return append(calls, call)
}

// Fixes returns the edits, as findings that have nothing else.
func (l *List) Fixes() (fixes []govet.Diagnostic) {
	for _, e := range l.Entries {
		if len(e.fix) > 0 {
			fixes = append(fixes, govet.Diagnostic{Fix: e.fix})
		}
	}
	return fixes
}

// ClosingCount returns the line that ends a run.
func (l *List) ClosingCount() string {
	if len(l.Entries) == 0 {
		return "no field would change under encoding/json/v2"
	}
	text := fmt.Sprintf("%s would change under encoding/json/v2", render.Count(len(l.Entries), "field"))
	if fixes := len(l.Fixes()); fixes > 0 {
		text += fmt.Sprintf("; -fix edits %d", fixes)
	}
	return text
}
