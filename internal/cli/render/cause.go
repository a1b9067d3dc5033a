package render

import (
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// A group is one thing to mend, with every call that it breaks: a field, a type, a wrapper, or a call itself.
type group struct {
	culprit finding.Culprit
	calls   []call
}

// remedies returns those of the group's culprits, each once. They differ where one call sets a field, and another does not.
func (g *group) remedies() (remedies []string) {
	for _, call := range g.calls {
		for _, c := range call.culprits {
			if c.Remedy != "" && !slices.Contains(remedies, c.Remedy) {
				remedies = append(remedies, c.Remedy)
			}
		}
	}
	return remedies
}

// caution returns the first that any of the group's culprits has.
func (g *group) caution() string {
	for _, call := range g.calls {
		for _, c := range call.culprits {
			if c.Caution != "" {
				return c.Caution
			}
		}
	}
	return ""
}

// A call is a finding with its culprits that belong to one group.
type call struct {
	*govet.Diagnostic
	culprits []finding.Culprit
}

// fieldsOf returns the fields that are named by the findings at declarations, or else by the others.
func fieldsOf(findings []govet.Diagnostic, atDeclaration bool) map[finding.FieldRef]bool {
	fields := make(map[finding.FieldRef]bool)
	for _, d := range findings {
		for _, c := range d.Culprits {
			if c.File != "" && d.IsOfDeclaration() == atDeclaration {
				fields[c.FieldRef()] = true
			}
		}
	}
	return fields
}

// groupByCause keeps the order in which the causes first come up. A field that has calls is shown with those alone.
func groupByCause(findings []govet.Diagnostic) []*group {
	var groups []*group
	byCause := make(map[cause]*group)
	hasCalls := fieldsOf(findings, false)
	for i := range findings {
		d := &findings[i]
		if len(d.Culprits) == 0 {
			groups = append(groups, &group{calls: []call{{Diagnostic: d}}})
		}
		for _, c := range d.Culprits {
			if d.IsOfDeclaration() && hasCalls[c.FieldRef()] {
				continue
			}
			key, shared := causeOf(c)
			g := byCause[key]
			if g == nil || !shared {
				g = &group{culprit: c}
				byCause[key] = g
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

// A cause is a culprit without what differs from call to call: its path, and its type, which is Job in one package and model.Job in another.
type cause struct {
	file       string
	line       int
	field      string
	codec, why string
}

// causeOf reports false if the thing to mend is the call itself.
func causeOf(c finding.Culprit) (key cause, shared bool) {
	switch {
	case c.Cause.Name != "":
		return cause{file: c.Cause.File, line: c.Cause.Line, field: c.Cause.Name[strings.LastIndexByte(c.Cause.Name, '.')+1:]}, true
	case c.File != "":
		return cause{c.File, c.Line, c.FieldRef().Name, c.Codec, c.Why}, true
	}
	return cause{field: c.Field, codec: c.Codec, why: c.Why}, c.Field != ""
}
