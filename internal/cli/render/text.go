package render

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// A group is one field under one encoder with every call that it breaks, or a culprit that is no field with its call.
type group struct {
	culprit finding.Culprit
	calls   []call
}

// A call is a finding with its culprits that belong to one group.
type call struct {
	*govet.Diagnostic
	culprits []finding.Culprit
}

// Text writes the findings for a person.
func (p *Printer) Text(findings []govet.Diagnostic) error {
	var b strings.Builder
	for _, g := range groupByField(findings) {
		if first := g.calls[0]; len(first.culprits) == 0 {
			fmt.Fprintf(&b, "%s: %s\n", p.Place(first.Start), Printable(first.Message))
			b.WriteString(p.excerpt(first.Start, first.End, yellow))
		} else {
			p.writeGroup(&b, g)
		}
		b.WriteByte('\n')
	}
	_, err := io.WriteString(p.Out, b.String())
	return err
}

// groupByField keeps the order in which the fields first come up.
func groupByField(findings []govet.Diagnostic) []*group {
	var groups []*group
	byField := make(map[finding.Culprit]*group)
	for i := range findings {
		d := &findings[i]
		if len(d.Culprits) == 0 {
			groups = append(groups, &group{calls: []call{{Diagnostic: d}}})
		}
		for _, c := range d.Culprits {
			field := fieldOf(c)
			g := byField[field]
			if g == nil || c.Field == "" {
				g = &group{culprit: c}
				byField[field] = g
				groups = append(groups, g)
			}
			if len(g.calls) == 0 || g.calls[len(g.calls)-1].Diagnostic != d {
				g.calls = append(g.calls, call{Diagnostic: d})
			}
			last := &g.calls[len(g.calls)-1]
			last.culprits = append(last.culprits, c)
		}
	}
	return groups
}

// fieldOf leaves out what differs from call to call. Each package spells types in its own way.
func fieldOf(c finding.Culprit) finding.Culprit {
	c.Path, c.Condition = "", ""
	if c.File != "" {
		c.Field, c.Type = c.Field[strings.LastIndexByte(c.Field, '.')+1:], ""
	}
	return c
}

func (p *Printer) writeGroup(b *strings.Builder, g *group) {
	c := g.culprit
	fmt.Fprintf(b, "%s (%s): %s\n", p.paint(bold, cmp.Or(c.Field, c.Path)), Printable(c.Type), Printable(c.Why))
	if c.File != "" {
		fmt.Fprintf(b, "  declared at %s\n", p.Place(govet.Position{File: c.File, Line: c.Line}))
	}
	for _, call := range g.calls {
		for _, c := range call.culprits {
			fmt.Fprintf(b, "  %s: %s\n", p.Place(call.Start), p.sentence(call.Callee, c))
		}
		b.WriteString(p.excerpt(call.Start, call.End, verdictStyle(c.Verdict)))
		if len(call.Route) > 0 {
			fmt.Fprintf(b, "    via %s\n", Printable(strings.Join(call.Route, " → ")))
		}
		if call.More > 0 && call.culprits[len(call.culprits)-1] == call.Culprits[len(call.Culprits)-1] {
			fmt.Fprintf(b, "    and %s at this call; \"serialvet explain\" lists all of a type's\n", Count(call.More, "more culprit"))
		}
	}
	if c.Remedy != "" {
		fmt.Fprintf(b, "  remedy: %s\n", Printable(c.Remedy))
	}
}

// sentence returns "writeJSON fails on Job.Done when it is set".
func (p *Printer) sentence(callee string, c finding.Culprit) string {
	verb := p.Verdict(c.Verdict)
	if c.Verdict == "fails" {
		verb += " on"
	}
	return strings.TrimSpace(fmt.Sprintf("%s %s %s %s", Printable(callee), verb, Printable(c.Path), c.Condition))
}
