package migrate

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
)

// shownCalls is how many calls the text gives for one entry, or for the frameworks. JSON has all.
const shownCalls = 3

// WriteText writes the list for a reader.
func WriteText(p *render.Printer, l *List) error {
	var b strings.Builder
	line := func(format string, args ...any) { b.WriteString(render.Printable(fmt.Sprintf(format, args...)) + "\n") }
	counts := map[string]int{}
	for _, e := range l.Entries {
		counts[e.Changes[0].Kind]++
	}
	for i, e := range l.Entries {
		if k := kinds[rank(e.Changes[0].Kind)]; i == 0 || l.Entries[i-1].Changes[0].Kind != k.name {
			line("%s: %s (%s)", headings[k.effect], k.title, render.Count(counts[k.name], "field"))
			line("")
		}
		if e.isField {
			line("  %s: %s (%s)", p.Place(e.Place), e.Name, e.Type)
		} else {
			line("  %s: a value of type %s", p.Place(e.Place), e.Name)
		}
		for j, c := range e.Changes {
			line("      %s%s", strings.Repeat("also: ", min(j, 1)), c.Why)
			line("      keep: %s", c.Keep)
		}
		line("      at %s", spell(p, e.Calls))
		line("")
	}
	line("Depends on the data, at any call; the option keeps today's behaviour:")
	for _, n := range dataNotes {
		line("  %s: %s", n.Change, n.Option)
	}
	line("  (json is encoding/json/v2, and jsonv1 is encoding/json. jsonv1.DefaultOptionsV1() is all the options at once.)")
	if n := len(l.NotSeen); n > 0 {
		line("")
		line(`Not seen, so more may change: %s. "serialvet sites" says why.`, render.Count(n, "call"))
		line("  at %s", spell(p, l.NotSeen))
	}
	if n := len(l.InFrameworks); n > 0 {
		line("")
		line("Inside frameworks and other dependencies, which you cannot switch, so their fields are not listed: %s.", render.Count(n, "call"))
		line("  at %s", spell(p, l.InFrameworks))
	}
	_, err := io.WriteString(p.Out, b.String())
	return err
}

func spell(p *render.Printer, calls []govet.Diagnostic) string {
	var parts []string
	for _, d := range calls[:min(len(calls), shownCalls)] {
		parts = append(parts, strings.TrimSpace(p.Place(govet.Position{File: d.Start.File, Line: d.Start.Line})+" "+d.Callee))
	}
	if more := len(calls) - shownCalls; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(parts, ", ")
}

type jsonCall struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Function string `json:"function,omitempty"`
	Callee   string `json:"callee,omitempty"`
}

type jsonEntry struct {
	Field   string     `json:"field,omitempty"`
	Type    string     `json:"type"`
	File    string     `json:"file"`
	Line    int        `json:"line"`
	Changes []Change   `json:"changes"`
	Calls   []jsonCall `json:"calls"`
	Fixable bool       `json:"fixable"`
}

// WriteJSON writes the list as one object.
func WriteJSON(p *render.Printer, l *List) error {
	calls := func(list []govet.Diagnostic) []jsonCall {
		converted := make([]jsonCall, len(list))
		for i, d := range list {
			converted[i] = jsonCall{p.SlashPath(d.Start.File), d.Start.Line, d.Start.Column, d.Function, d.Callee}
		}
		return converted
	}
	entries := make([]jsonEntry, len(l.Entries))
	for i, e := range l.Entries {
		entries[i] = jsonEntry{"", e.Type, p.SlashPath(e.Place.File), e.Place.Line, e.Changes, calls(e.Calls), len(e.fix) > 0}
		if e.isField {
			entries[i].Field = e.Name
		}
	}
	encoder := json.NewEncoder(p.Out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Fields        []jsonEntry `json:"fields"`
		DependsOnData []note      `json:"dependsOnData"`
		NotSeen       []jsonCall  `json:"notSeen"`
		InFrameworks  []jsonCall  `json:"inFrameworks"`
	}{entries, dataNotes, calls(l.NotSeen), calls(l.InFrameworks)})
}
