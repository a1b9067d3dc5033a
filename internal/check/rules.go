package check

import (
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/rule"
)

func (c *checker) isEnabled(found culprit.Culprit) bool {
	return c.config.Reports(rule.Of(found).Name, found.Verdict.String())
}

// noteNamed records that a call has dealt with a culprit's field, which then needs no report at its declaration.
// A call in a test does not count, since a package has the same findings with and without its tests.
func (c *checker) noteNamed(at spot, found culprit.Culprit, reason rule.Reason) {
	dealtWith := reason == rule.Reason{} || reason == rule.Ignored
	if i := found.Path.LastField(); i >= 0 && dealtWith && !c.index.InTest(at.pos) {
		c.named[found.Path.Steps[i].Field.Origin()] = true
	}
}
