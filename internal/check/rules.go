package check

import (
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

func (c *checker) isEnabled(found culprit.Culprit) bool {
	return c.config.Reports(rule.Of(found).Name, found.Verdict.String())
}

// noteNamed records that a call has dealt with a culprit's field, which then needs no report at its declaration.
// A call in a test does not count, since a package has the same findings with and without its tests.
func (c *checker) noteNamed(at spot, found culprit.Culprit, reason rule.Reason) {
	dealtWith := reason == rule.Reason{} || reason == rule.Ignored
	if field := found.Path.Field(); field != nil && dealtWith && !c.index.InTest(at.pos) {
		c.named[field] = true
	}
}
