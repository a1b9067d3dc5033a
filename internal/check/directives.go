package check

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

func (c *checker) problem(r *rule.Rule, pos token.Pos, message string) {
	if c.config.Reports(r.Name, "") {
		d := analysis.Diagnostic{Pos: pos, Category: r.Name, Message: message + finding.Label(r.Name)}
		c.diagnostics = append(c.diagnostics, diagnostic{d, finding.Finding{Kind: finding.Directive, Rule: r.Name}})
	}
}

func (c *checker) checkDirectives(arrivals []arrival) {
	for _, p := range c.directives.Problems {
		c.problem(&rule.Directive, p.Pos, p.Message)
	}
	if c.config.Reports(rule.UnusedIgnore.Name, "") {
		c.checkIgnores()
		c.checkExemptions(arrivals)
	}
}

const unusedIgnore = "this //serialvet:ignore suppresses nothing; remove it"

func (c *checker) checkIgnores() {
	if !c.isMain() {
		for _, r := range c.solution.Records { // its value may meet an encoder in an importer
			c.isIgnored(r)
		}
	}
	for _, line := range c.directives.Lines {
		if !line.Used {
			c.problem(&rule.UnusedIgnore, line.Comment.Pos(), unusedIgnore)
		}
	}
}

// suppressed reports whether an ignore directive stands on the line of the value or its call, or alone above either.
func (c *checker) suppressed(at spot) (found bool) {
	if len(c.directives.Lines) == 0 {
		return false
	}
	file := c.pass.Fset.File(at.pos)
	lineOf := func(pos token.Pos) int { return file.PositionFor(pos, false).Line }
	lines := []int{lineOf(at.pos)}
	if at.call != nil {
		lines = append(lines, lineOf(at.call.Pos()), lineOf(at.call.Lparen), lineOf(at.call.Rparen))
	}
	for _, directive := range c.directives.Lines {
		if c.pass.Fset.File(directive.Comment.Pos()) != file {
			continue
		}
		line := lineOf(directive.Comment.Pos())
		if directive.Alone {
			line++
		}
		if slices.Contains(lines, line) {
			directive.Used, found = true, true
		}
	}
	return found
}
