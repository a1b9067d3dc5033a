package model

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// leavesValues reports whether a ReplaceAttr func, which may be nil, touches an attribute's value only under certain keys,
// and returns the tests that pick those:
//
//	if sensitive[a.Key] { return slog.String(a.Key, "***") }
func leavesValues(info *types.Info, body *ast.BlockStmt) (tests []ast.Expr, leaves bool) {
	if body == nil {
		return nil, false
	}
	r := replacer{Info: info, fromKey: map[types.Object]bool{}, leaves: true}
	ast.Inspect(body, r.visit)
	return r.tests, r.leaves
}

type replacer struct {
	*types.Info
	fromKey map[types.Object]bool // the variables that are computed from the key
	tests   []ast.Expr
	leaves  bool
}

func (r *replacer) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.BlockStmt:
		for _, stmt := range n.List {
			ast.Inspect(stmt, r.visit)
			if r.passesOthersOn(stmt) {
				break
			}
		}
		return false
	case *ast.AssignStmt:
		for _, target := range n.Lhs {
			if name, ok := target.(*ast.Ident); ok && slices.ContainsFunc(n.Rhs, r.readsKey) && !r.isAttr(name) {
				r.fromKey[r.ObjectOf(name)] = true
			}
		}
	case *ast.IfStmt:
		r.inspect(n.Init)
		if !r.picks(n.Cond, true) {
			r.inspect(n.Cond)
			r.inspect(n.Body)
		}
		if !r.picks(n.Cond, false) {
			r.inspect(n.Else)
		}
		return false
	case *ast.SwitchStmt:
		r.inspect(n.Init)
		r.visitCases(n)
		return false
	case *ast.SelectorExpr:
		r.leaves = r.leaves && (!r.isAttr(n.X) || r.isKey(n))
	case *ast.CallExpr:
		r.leaves = r.leaves && !r.isAttr(n) && !slices.ContainsFunc(n.Args, r.isAttr)
	case *ast.CompositeLit:
		r.leaves = r.leaves && !r.isAttr(n)
	}
	return r.leaves
}

func (r *replacer) inspect(n ast.Node) {
	if n != nil {
		ast.Inspect(n, r.visit)
	}
}

func (r *replacer) visitCases(s *ast.SwitchStmt) {
	onKey := s.Tag != nil && r.readsKey(s.Tag)
	if s.Tag != nil && !onKey {
		r.inspect(s.Tag)
	}
	for _, clause := range s.Body.List {
		cases := clause.(*ast.CaseClause).List
		switch {
		case len(cases) > 0 && onKey:
			r.tests = append(r.tests, cases...)
		case len(cases) == 0 || slices.ContainsFunc(cases, func(e ast.Expr) bool { return !r.picks(e, true) }):
			r.inspect(clause)
		}
	}
}

// passesOthersOn reports whether only certain keys get past a statement:
//
//	if !sensitive[a.Key] { return a }
func (r *replacer) passesOthersOn(stmt ast.Stmt) bool {
	guard, ok := stmt.(*ast.IfStmt)
	if !ok || len(guard.Body.List) == 0 {
		return false
	}
	_, returns := guard.Body.List[len(guard.Body.List)-1].(*ast.ReturnStmt)
	return returns && r.picks(guard.Cond, false)
}

// picks reports whether a condition has that outcome only for certain keys, and notes the test.
func (r *replacer) picks(cond ast.Expr, outcome bool) bool {
	switch test := ast.Unparen(cond).(type) {
	case *ast.UnaryExpr:
		return test.Op == token.NOT && r.picks(test.X, !outcome)
	case *ast.BinaryExpr:
		if test.Op == token.LAND || test.Op == token.LOR {
			if (test.Op == token.LAND) == outcome {
				return r.picks(test.X, outcome) || r.picks(test.Y, outcome)
			}
			return r.picks(test.X, outcome) && r.picks(test.Y, outcome)
		}
		if test.Op != token.EQL && test.Op != token.NEQ {
			return false
		}
		outcome = outcome == (test.Op == token.EQL)
	}
	if !outcome || !r.readsKey(cond) {
		return false
	}
	r.tests = append(r.tests, cond)
	return true
}

func (r *replacer) readsKey(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if typeutil.Callee(r.Info, n) == types.Universe.Lookup("len") {
				return false // that is a test of most keys
			}
		case *ast.SelectorExpr:
			if r.isKey(n) {
				return true
			}
		case *ast.Ident:
			if r.fromKey[r.Uses[n]] {
				return true
			}
		}
	}
	return false
}

func (r *replacer) isAttr(e ast.Expr) bool {
	return r.TypeOf(e) != nil && codec.QualifiedName(r.TypeOf(e)) == "log/slog.Attr"
}

func (r *replacer) isKey(e *ast.SelectorExpr) bool { return e.Sel.Name == "Key" && r.isAttr(e.X) }
