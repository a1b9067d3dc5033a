package model

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// leavesValues reports whether a ReplaceAttr func, which may be nil, touches an attribute's value only under certain keys, and returns those
// that are the program's own:
//
//	if a.Key == slog.TimeKey { a.Value = slog.Int64Value(a.Value.Time().Unix()) }
func leavesValues(info *types.Info, body *ast.BlockStmt) (keys []string, leaves bool) {
	if body == nil {
		return nil, false
	}
	isConstantKey := func(e ast.Expr) bool {
		key := info.Types[e].Value
		if key == nil || key.Kind() != constant.String {
			return false
		}
		if !slices.Contains(builtInKeys, constant.StringVal(key)) {
			keys = append(keys, constant.StringVal(key))
		}
		return true
	}
	isAttr := func(e ast.Expr) bool {
		return info.TypeOf(e) != nil && codec.QualifiedName(info.TypeOf(e)) == "log/slog.Attr"
	}
	isKey := func(e ast.Expr) bool {
		selector, ok := e.(*ast.SelectorExpr)
		return ok && selector.Sel.Name == "Key" && isAttr(selector.X)
	}
	var picksKey func(ast.Expr) bool
	picksKey = func(cond ast.Expr) bool {
		test, ok := ast.Unparen(cond).(*ast.BinaryExpr)
		switch {
		case !ok:
			return false
		case test.Op == token.LAND:
			return picksKey(test.X) || picksKey(test.Y)
		case test.Op == token.LOR:
			return picksKey(test.X) && picksKey(test.Y)
		}
		return test.Op == token.EQL && isKey(test.X) && isConstantKey(test.Y)
	}
	leaves = true
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.IfStmt:
			if picksKey(n.Cond) {
				if n.Else != nil {
					ast.Inspect(n.Else, visit)
				}
				return false
			}
		case *ast.SwitchStmt:
			picks := picksKey
			if isKey(n.Tag) {
				picks = isConstantKey
			}
			for _, clause := range n.Body.List {
				cases := clause.(*ast.CaseClause).List
				if len(cases) == 0 || slices.ContainsFunc(cases, func(e ast.Expr) bool { return !picks(e) }) {
					ast.Inspect(clause, visit)
				}
			}
			return false
		case *ast.SelectorExpr:
			leaves = leaves && (!isAttr(n.X) || isKey(n))
		case *ast.CallExpr:
			leaves = leaves && !isAttr(n) && !slices.ContainsFunc(n.Args, isAttr)
		case *ast.CompositeLit:
			leaves = leaves && !isAttr(n)
		}
		return leaves
	}
	ast.Inspect(body, visit)
	return keys, leaves
}

// builtInKeys are those of the attributes that slog adds itself.
var builtInKeys = []string{"time", "level", "msg", "source"}
