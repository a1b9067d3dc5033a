package check

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/solve"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/rules"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// A startedRule is a rule with knowledge of its own, at work on one package.
type startedRule struct {
	name string
	rule.Hooks
}

// startRules starts those that are on.
func (c *checker) startRules() {
	c.forRules = &rule.Pass{Analysis: c.pass, Index: c.index, Catalog: c.catalog, Shapes: c.shapes, Strict: c.config.Strict}
	for _, r := range rules.All() {
		if r.Start != nil && !c.config.Migrate && c.config.Reports(r.Name, "") {
			c.rules = append(c.rules, startedRule{r.Name, r.Start(c.forRules)})
		}
	}
}

// watch returns what the rules want of the flow.
func (c *checker) watch() (watch solve.Watch) {
	for _, r := range c.rules {
		if r.Interpret != nil {
			watch.Decls = append(watch.Decls, r.Interpret()...)
		}
		if r.Watch != nil {
			watch.Watchers = append(watch.Watchers, r.Watch)
		}
	}
	return watch
}

// showFlow lets the rules see where the values go.
func (c *checker) showFlow(arrivals []arrival) {
	flow := &rule.Flow{Walker: c.walker, Summary: c.solution.SummaryOf, IsStoredIn: c.links.IsStoredIn}
	flow.PlaceOfValue, flow.PlaceOfNode = c.placeOfValue, c.placeOfNode
	c.columns = map[*interp.Encode][]rule.Arrival{}
	for _, a := range arrivals {
		flow.Arrivals = append(flow.Arrivals, c.forRule(a))
		if a.Query.Codec.Columns {
			c.columns[a.Encode] = c.columnsOf(a)
			flow.Arrivals = append(flow.Arrivals, c.columns[a.Encode]...)
		}
	}
	c.forRules.Flow = flow
}

// columnsOf returns the parts of a model or an argument that are encoded, each as if it had arrived by itself.
func (c *checker) columnsOf(a arrival) (columns []rule.Arrival) {
	for _, column := range c.walker.Check(a.Query).Columns(a.Prefix) {
		part := *a.Encode
		part.Query, part.Prefix = column.Query, column.Path
		columns = append(columns, rule.Arrival{Encode: &part, Anchor: a.anchor()})
	}
	return columns
}

func (c *checker) forRule(a arrival) rule.Arrival {
	return rule.Arrival{Encode: a.Encode, InTextLog: !c.writesJSON(a.Target, a.Logger), Anchor: a.anchor()}
}

// faultsInTypes returns the walker's source of the faults that rules find in types.
func (c *checker) faultsInTypes(knowledge rule.Knowledge) func(types.Type, *codec.Codec, codec.Node) []culprit.Extra {
	return func(t types.Type, meets *codec.Codec, look codec.Node) (extras []culprit.Extra) {
		for _, r := range c.rules {
			if r.InType != nil {
				extras = append(extras, r.InType(t, meets, look, knowledge)...)
			}
		}
		return extras
	}
}

func (c *checker) culpritsOfRules(a arrival) (culprits []culprit.Culprit) {
	for _, r := range c.rules {
		if r.AtArrival == nil {
			continue
		}
		culprits = append(culprits, r.AtArrival(c.forRule(a))...)
		for _, column := range c.columns[a.Encode] {
			culprits = append(culprits, r.AtArrival(column)...)
		}
	}
	return culprits
}

// evidenceOfRule returns what a culprit's own rule knows of it.
func (c *checker) evidenceOfRule(e *interp.Encode, found culprit.Culprit) rule.Evidence {
	for _, r := range c.rules {
		if r.name == found.Rule && r.Weigh != nil {
			return r.Weigh(c.forRule(arrival{Encode: e}), found)
		}
	}
	return rule.Evidence{}
}

// reportFindingsOfRules reports those that have a place of their own, unless a call's report has named their field.
func (c *checker) reportFindingsOfRules() {
	for _, r := range c.rules {
		if r.Findings == nil {
			continue
		}
		byLine := map[place]*report.Report{} // the fields of one declaration share a tag
		for _, found := range r.Findings() {
			if !c.isReported(found) {
				continue
			}
			file := c.pass.Fset.File(found.Pos)
			line := place{pos: file.LineStart(file.PositionFor(found.Pos, false).Line)}
			if c.config.Data && found.Origin.Anchor != "" {
				line.anchor, found.Doing = found.Origin.Anchor, found.Origin.Doing
			}
			if byLine[line] == nil {
				byLine[line] = &report.Report{Pos: found.Pos, End: found.End, Function: found.In, Callee: found.Doing, Anchor: line.anchor}
				c.reports = append(c.reports, report.Fixable{Report: byLine[line]})
			}
			if found.Worded.Rule != "" {
				byLine[line].Add(report.Culprit{Culprit: found.Worded})
			} else {
				byLine[line].AddDeclared(c.pass, found.Culprit)
			}
		}
	}
}

func (c *checker) isReported(found rule.Finding) bool {
	if worded := found.Worded; worded.Rule != "" && !c.config.Reports(worded.Rule, worded.Verdict) {
		return false
	}
	if found.Worded.Rule == "" && (c.named[found.Culprit.Path.Field()] || !c.isEnabled(found.Culprit)) {
		return false
	}
	if found.Origin.Anchor != "" {
		return true // an ignore is written at the origin
	}
	return !c.inGenerated(found.Pos) && !c.suppressed(spot{pos: found.Pos, end: found.End})
}

func (c *checker) tellForRules() {
	for _, r := range c.rules {
		if r.Tell != nil {
			r.Tell()
		}
	}
}

func (c *checker) isEnabled(found culprit.Culprit) bool {
	return c.config.Reports(rules.NameOf(found), found.Verdict.String())
}

// noteNamed records that a call has dealt with a culprit's field, which then needs no report at its declaration.
// A call in a test does not count, since a package has the same findings with and without its tests.
func (c *checker) noteNamed(at spot, found culprit.Culprit, reason rule.Reason) {
	dealtWith := reason == rule.Reason{} || reason == rule.Ignored
	if field := found.Path.Field(); field != nil && dealtWith && !c.index.InTest(at.pos) {
		c.named[field] = true
	}
}

// isFollowed reports whether a rule wants the values of a type followed.
func (c *checker) isFollowed(t *types.Named) bool {
	if _, asked := c.followed[t]; !asked {
		c.followed[t] = slices.ContainsFunc(c.rules, func(r startedRule) bool { return r.Follows != nil && r.Follows(t) })
	}
	return c.followed[t]
}
