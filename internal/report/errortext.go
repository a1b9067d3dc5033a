package report

import (
	"go/ast"
	"go/types"
)

// errorEntry returns the one expression that puts a culprit, an error that cannot be nil, into a map of any.
func errorEntry(info *types.Info, r Fixable, c Culprit) ast.Expr {
	steps := c.Found.Path.Steps
	if len(steps) < 2 || steps[len(steps)-2].Text == "" || c.Found.Value.MaybeZero() || r.Decl == nil {
		return nil
	}
	if _, isPointer := c.Found.Path.Type().Underlying().(*types.Pointer); isPointer && !c.Found.Value.Set {
		return nil
	}
	find := func(in ast.Node) (found []ast.Expr) {
		entry := func(container, key, v ast.Expr) {
			m, isMap := info.TypeOf(container).Underlying().(*types.Map)
			constant := info.Types[key].Value
			if isMap && constant != nil && constant.ExactString() == steps[len(steps)-2].Text && types.Identical(info.TypeOf(v), c.Found.Path.Type()) &&
				types.AssignableTo(types.Typ[types.String], m.Elem()) && takesSelector(v) {
				found = append(found, v)
			}
		}
		ast.Inspect(in, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CompositeLit:
				for _, element := range n.Elts {
					if pair, ok := element.(*ast.KeyValueExpr); ok {
						entry(n, pair.Key, pair.Value)
					}
				}
			case *ast.AssignStmt:
				if index, ok := n.Lhs[0].(*ast.IndexExpr); ok && len(n.Lhs) == 1 {
					entry(index.X, index.Index, n.Rhs[0])
				}
			}
			return true
		})
		return found
	}
	var found []ast.Expr
	if r.Arg != nil {
		found = find(r.Arg)
	}
	if _, isVariable := r.Arg.(*ast.Ident); isVariable {
		found = find(r.Decl)
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

func takesSelector(e ast.Expr) bool {
	switch e.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.CallExpr, *ast.IndexExpr, *ast.ParenExpr:
		return true
	}
	return false
}
