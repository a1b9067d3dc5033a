package check

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// cycleAt returns the cycle that the program closes through a field, or the zero Cycle.
func (c *checker) cycleAt(owner types.Type, field *types.Var) summary.Cycle {
	cycles := c.catalog.Program.Cycles
	if len(cycles) == 0 || len(c.shapes.LeadingBack(field.Origin())) == 0 {
		return summary.Cycle{}
	}
	key := shape.FieldKey(owner, field.Origin())
	if i := slices.IndexFunc(cycles, func(cycle summary.Cycle) bool { return cycle.Back == key }); i >= 0 && key != "" {
		return cycles[i]
	}
	return summary.Cycle{}
}

// mayLeadBack returns the field with which another may form a cycle, before the package's own cycles are known. It is "" if there is none.
func (c *checker) mayLeadBack(owner types.Type, field *types.Var) string {
	if !c.catalog.Own {
		return ""
	}
	if other := c.index.OtherHalfOfCycle(field, &c.shapes); other != nil {
		return other.Name()
	}
	return c.cycleAt(owner, field).Forward
}

// mayBeCut reports whether the function with the call, or one that it leads to, clears the field that closes a cycle.
func (c *checker) mayBeCut(a arrival, found culprit.Culprit) bool {
	from := c.index.Decl(a.Decl)
	if found.Kind != codec.Cycle || from == nil || !found.Value.MaybeZero() {
		return false
	}
	last := found.Path.LastField()
	field := found.Path.Steps[last].Field
	if c.leadsToClearing(from, field) {
		return true
	}
	key := shape.FieldKey(found.Path.Owner(last), field.Origin())
	for n := range ast.Preorder(from.Node) {
		name, _ := n.(*ast.Ident)
		if fn, ok := c.pass.TypesInfo.Uses[name].(*types.Func); ok && slices.Contains(strings.Fields(c.catalog.Fact(fn.Origin()).Clears), key) {
			return true
		}
	}
	return false
}

// leadsToClearing reports whether a declaration, or one that it leads to, sets a field to nil.
func (c *checker) leadsToClearing(from *index.Decl, field *types.Var) bool {
	return slices.ContainsFunc(c.index.Writers(field).Assignments, func(store index.Assignment) bool {
		clears := store.Value != nil && c.pass.TypesInfo.Types[ast.Unparen(store.Value)].IsNil()
		return clears && (store.Decl == from || c.index.LeadsTo(from, store.Decl))
	})
}

// addClearers tells importers which exported functions may cut a cycle through one of the package's fields.
func (c *checker) addClearers(facts map[types.Object]summary.ObjectFact) {
	if !c.catalog.Own || len(c.catalog.Program.Cycles) == 0 {
		return
	}
	shape.EachField(c.pass.Pkg, func(owner *types.Named, field *types.Var) {
		cycle := c.cycleAt(owner, field)
		if cycle.Back == "" {
			return
		}
		for _, d := range c.index.Decls() {
			if d.Object.Exported() && d.Signature() != nil && c.leadsToClearing(d, field) {
				fact := facts[d.Object]
				fact.Clears += cycle.Back + " "
				facts[d.Object] = fact
			}
		}
	})
}
