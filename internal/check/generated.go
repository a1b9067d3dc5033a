package check

import (
	"go/token"
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

func (c *checker) inGenerated(pos token.Pos) bool { return c.syntax.isGenerated(c.pass.Fset, pos) }

func (c *checker) fieldInGenerated(found culprit.Culprit) bool {
	last := found.Path.LastField()
	if last < 0 {
		return false
	}
	field := found.Path.Steps[last].Field.Origin()
	if field.Pkg() == c.pass.Pkg {
		return c.inGenerated(field.Pos())
	}
	owner := shape.Named(found.Path.Owner(last))
	return owner != nil && c.catalog.Fact(owner.Obj()).Generated
}

// addGenerated marks the struct types in generated files that may draw a report.
func (c *checker) addGenerated(facts map[types.Object]summary.ObjectFact) {
	if !c.catalog.Own {
		return
	}
	for _, named := range shape.Declared(c.pass.Pkg) {
		if obj := named.Obj(); shape.Is[*types.Struct](named) && c.inGenerated(obj.Pos()) {
			fact := facts[obj]
			fact.Generated = true
			facts[obj] = fact
		}
	}
}
