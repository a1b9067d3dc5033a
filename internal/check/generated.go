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
	if owner == nil {
		return false
	}
	_, isGenerated := c.catalog.Note(owner.Obj(), generated)
	return isGenerated
}

// generated says of a struct type that a program wrote it.
const generated summary.Topic = "generated"

func (c *checker) tellGenerated() {
	if !c.catalog.Own {
		return
	}
	for _, named := range c.index.Types() {
		if obj := named.Obj(); shape.Is[*types.Struct](named) && c.inGenerated(obj.Pos()) {
			c.catalog.Tell(obj, summary.Note{Topic: generated})
		}
	}
}
