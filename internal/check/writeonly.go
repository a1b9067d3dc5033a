package check

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

func (c *checker) isWriteOnly(field *types.Var) bool {
	if field.Pkg() == c.pass.Pkg {
		return c.catalog.Own && len(c.pass.IgnoredFiles) == 0 && c.index.IsWriteOnly(field) // a file for another platform may read it
	}
	return c.catalog.Own && (c.catalog.Decoder.WriteOnly[field] || c.catalog.Fact(field).WriteOnly)
}

func (c *checker) addWriteOnly(facts map[types.Object]summary.ObjectFact) {
	if !c.catalog.Own {
		return
	}
	shape.EachField(c.pass.Pkg, func(_ *types.Named, field *types.Var) {
		if c.isWriteOnly(field) {
			fact := facts[field]
			fact.WriteOnly = true
			facts[field] = fact
		}
	})
}
