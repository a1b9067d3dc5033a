package cycle

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// mayCut reports whether a declaration, or one that it leads to, clears the field that closes a cycle.
func (c *checker) mayCut(from *index.Decl, owner types.Type, field *types.Var) bool {
	if c.leadsToClearing(from, field) {
		return true
	}
	wanted := summary.Note{Topic: clears, Subject: shape.FieldKey(owner, field)}
	for n := range ast.Preorder(from.Node) {
		id, _ := n.(*ast.Ident)
		if fn, ok := c.Index.Info.Uses[id].(*types.Func); ok && slices.Contains(c.Catalog.Notes(fn.Origin()), wanted) {
			return true
		}
	}
	return false
}

// leadsToClearing reports whether a declaration, or one that it leads to in this package, sets a field to nil.
func (c *checker) leadsToClearing(from *index.Decl, field *types.Var) bool {
	return slices.ContainsFunc(c.Index.Writers(field).Assignments, func(store index.Assignment) bool {
		isNil := store.Value != nil && c.Index.Info.Types[ast.Unparen(store.Value)].IsNil()
		return isNil && (store.Decl == from || c.Index.LeadsTo(from, store.Decl))
	})
}

// tellClearers tells importers which exported functions may cut a cycle through one of the package's fields.
func (c *checker) tellClearers() {
	if !c.Catalog.Program.HasAny(closed) {
		return
	}
	c.Index.EachField(func(owner *types.Named, field *types.Var) {
		cycle := c.cycleAt(owner, field)
		if cycle.Subject == "" {
			return
		}
		for _, d := range c.Index.Decls() {
			if d.Object.Exported() && d.Signature() != nil && c.leadsToClearing(d, field) {
				c.Catalog.Tell(d.Object, summary.Note{Topic: clears, Subject: cycle.Subject})
			}
		}
	})
}
