package usage

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
)

// A Conversion says what an expression is put into.
type Conversion struct {
	To types.Type
	// Call is nil unless the expression is an argument.
	Call *ast.CallExpr
}

// Conversions returns the expressions that are put into a wanted type, or a collection of it.
func Conversions(info *types.Info, root ast.Node, wanted func(types.Type) bool) map[ast.Expr]Conversion {
	found := map[ast.Expr]Conversion{}
	put := func(e ast.Expr, target types.Type, call *ast.CallExpr) {
		if target != nil && wanted(shape.Core(target)) && info.TypeOf(e) != nil {
			found[e] = Conversion{target, call}
		}
	}
	ast.PreorderStack(root, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			for i, arg := range n.Args {
				put(arg, parameterType(info, n, i), n)
			}
		case *ast.CompositeLit:
			for i, element := range n.Elts {
				e, target := elementOf(info, n, i, element)
				put(e, target, nil)
			}
		case *ast.AssignStmt:
			for i, e := range n.Rhs {
				put(e, info.TypeOf(n.Lhs[i]), nil)
			}
		case *ast.ValueSpec:
			for i, e := range n.Values {
				put(e, info.TypeOf(n.Names[i]), nil)
			}
		case *ast.SendStmt:
			put(n.Value, info.TypeOf(n.Chan), nil)
		case *ast.ReturnStmt:
			for i, e := range n.Results {
				put(e, resultType(info, stack, i), nil)
			}
		}
		return true
	})
	return found
}

// parameterType returns the declared type of the parameter that takes an argument, before any instantiation.
func parameterType(info *types.Info, call *ast.CallExpr, arg int) types.Type {
	t := info.TypeOf(call.Fun)
	if t == nil || info.Types[call.Fun].IsType() {
		return t
	}
	if fn, ok := typeutil.Callee(info, call).(*types.Func); ok {
		t = fn.Origin().Type()
	}
	sig, ok := t.Underlying().(*types.Signature)
	if !ok || sig.Params().Len() == 0 {
		return nil
	}
	return sig.Params().At(min(arg, sig.Params().Len()-1)).Type()
}

// elementOf returns the value of a literal's element, and the type that it is stored as or within.
func elementOf(info *types.Info, literal *ast.CompositeLit, i int, element ast.Expr) (ast.Expr, types.Type) {
	t := info.TypeOf(literal)
	if t == nil {
		return element, nil
	}
	structure, isStruct := shape.Pointee(t).Underlying().(*types.Struct)
	pair, isPair := element.(*ast.KeyValueExpr)
	switch {
	case isStruct && isPair:
		return pair.Value, info.TypeOf(pair.Key)
	case isStruct:
		return element, structure.Field(i).Type()
	case isPair:
		return pair.Value, t
	}
	return element, t
}

// resultType returns the type of a result of the innermost function on the stack.
func resultType(info *types.Info, stack []ast.Node, result int) types.Type {
	var t types.Type
	for _, n := range stack {
		switch n := n.(type) {
		case *ast.FuncDecl:
			t = info.TypeOf(n.Name)
		case *ast.FuncLit:
			t = info.TypeOf(n)
		}
	}
	if sig, ok := t.(*types.Signature); ok && result < sig.Results().Len() {
		return sig.Results().At(result).Type()
	}
	return nil
}
