package check

import (
	"go/token"
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report"
)

// checkPromises checks the types that are declared to be serializable, as they are when a pointer to one is encoded.
func (c *checker) checkPromises() {
	for _, promise := range c.directives.Promises {
		name := promise.Type.Name()
		r := &report.Report{Pos: promise.Type.Pos(), End: promise.Type.Pos() + token.Pos(len(name)), Function: name, Callee: "serializing " + name}
		for _, promised := range promise.Codecs {
			filled := value.Empty.With(value.Pointee, &value.Value{Unknown: value.Unseen, Given: true})
			graph := c.walker.Check(culprit.Query{Type: types.NewPointer(promise.Type.Type()), Value: filled, Codec: promised})
			culprits, complete := graph.Culprits(culprit.Listing{Repeats: bound.RepeatedPaths})
			r.Partial = r.Partial || !complete
			for _, found := range culprits {
				if c.isEnabled(found) {
					r.Add(report.Word(c.pass, found, ""))
				}
			}
		}
		if len(r.Culprits) > 0 {
			c.reports = append(c.reports, report.Fixable{Report: r})
		}
	}
}
