package render

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// maxCallsShown keeps a cause that breaks hundreds of calls from burying the others.
const maxCallsShown = 3

// Text writes the findings for a person.
func (p *Printer) Text(findings []govet.Diagnostic) error {
	var b strings.Builder
	for _, g := range groupByCause(findings) {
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

func (p *Printer) writeGroup(b *strings.Builder, g *group) {
	c := g.culprit
	name, declared, remedies := cmp.Or(c.Field, c.Path), govet.Position{File: c.File, Line: c.Line}, g.remedies()
	heading := p.paint(bold, name) + " (" + Printable(c.TypeNote(name)) + ")"
	if c.Cause.Name != "" && (len(g.calls) > 1 || c.Field != "") {
		heading, declared, remedies = p.paint(bold, c.Cause.Name), govet.Position{File: c.Cause.File, Line: c.Cause.Line}, []string{c.Cause.Remedy}
	}
	fmt.Fprintf(b, "%s: %s%s\n", heading, Printable(c.Why), p.paint(faint, finding.Label(c.Rule)))
	if first := g.calls[0]; declared.File != "" && !standsOn(*first.Diagnostic, declared) {
		fmt.Fprintf(b, "  declared at %s\n", p.Place(declared))
	}
	for _, call := range g.calls[:min(len(g.calls), maxCallsShown)] {
		for _, alike := range joinAlike(call.culprits) {
			fmt.Fprintf(b, "  %s: %s\n", p.Place(call.Start), p.sentence(call.Callee, alike, c.Why))
		}
		b.WriteString(p.excerpt(call.Start, call.End, verdictStyle(c.Verdict)))
		if len(call.Route) > 0 {
			fmt.Fprintf(b, "    via %s\n", Printable(strings.Join(call.Route, " → ")))
		}
		if link := call.Link.String(); link != "" {
			fmt.Fprintf(b, "    %s\n", Printable(link))
		}
		if call.Wiring.File != "" {
			fmt.Fprintf(b, "    wired at %s\n", p.Place(call.Wiring.Position))
		}
		if call.More > 0 && call.culprits[len(call.culprits)-1] == call.Culprits[len(call.Culprits)-1] {
			fmt.Fprintf(b, "    and %s at this call; \"serialvet explain\" lists all of a type's\n", Count(call.More, "more faulty part"))
		}
	}
	if hidden := len(g.calls) - maxCallsShown; hidden > 0 {
		fmt.Fprintf(b, "  and %s, %d in all; -format json lists them\n", Count(hidden, "more call"), len(g.calls))
	}
	if len(remedies) > 0 {
		fmt.Fprintf(b, "  remedy: %s\n", Printable(remedies[0]))
		for _, other := range remedies[1:min(len(remedies), maxCallsShown)] {
			fmt.Fprintf(b, "      or: %s\n", Printable(other))
		}
	}
	if caution := g.caution(); caution != "" {
		fmt.Fprintf(b, "  no fix, since %s\n", Printable(caution))
	}
}

// joinAlike makes one culprit, with a list for a path, of neighbours that are different fields with the same fate.
func joinAlike(culprits []finding.Culprit) (joined []finding.Culprit) {
	fate := func(c finding.Culprit) [4]string { return [...]string{c.Verdict, c.Why, c.Condition, c.SetIn} }
	for i, c := range culprits {
		if i > 0 && c.Field != culprits[i-1].Field && fate(c) == fate(culprits[i-1]) {
			joined[len(joined)-1].Path += ", " + c.Path
		} else {
			joined = append(joined, c)
		}
	}
	return joined
}

// sentence returns "writeJSON fails on Job.Done when it is set", with the reason unless the heading has it.
func (p *Printer) sentence(callee string, c finding.Culprit, heading string) string {
	verb := p.Verdict(c.Verdict)
	if isFailure(c.Verdict) {
		verb += " on"
	}
	text := strings.TrimSpace(fmt.Sprintf("%s %s %s %s", Printable(callee), verb, Printable(c.Path), Printable(c.Condition)))
	if c.SetIn != "" {
		text += ", as it is in " + Printable(c.SetIn)
	}
	if c.Why != heading {
		text += ": " + Printable(c.Why)
	}
	return text
}

// standsOn reports whether a finding is one at a declaration, and on this line.
func standsOn(d govet.Diagnostic, line govet.Position) bool {
	return d.IsOfDeclaration() && d.Start.File == line.File && d.Start.Line == line.Line
}
