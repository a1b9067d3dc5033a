package report

import (
	"go/ast"
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// errorEntry returns the one expression that puts a culprit, an error that cannot be nil, into a map of any.
func errorEntry(info *types.Info, r Fixable, c culprit.Culprit) ast.Expr {
	steps := c.Path.Steps
	switch {
	case len(steps) < 2 || steps[len(steps)-2].Text == "": // not under a constant key
		return nil
	case c.Value.MaybeZero() || shape.Is[*types.Pointer](c.Path.Type()) && !c.Value.Set: // Error may panic
		return nil
	case r.runsLater() || r.Exposed:
		return nil
	}
	e, ok := entryOf(info, r, c.Path)
	if !ok || !takesSelector(e.value) || !types.AssignableTo(types.Typ[types.String], e.slot) {
		return nil
	}
	return e.value
}

func takesSelector(e ast.Expr) bool {
	switch e.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.CallExpr, *ast.IndexExpr, *ast.ParenExpr:
		return true
	}
	return false
}
