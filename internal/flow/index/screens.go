package index

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"
)

// A Test is what a condition shows of a field.
type Test struct {
	Field *types.Var
	// IfTrue says that the field is nil if the condition holds. Otherwise it is nil if the condition does not hold.
	IfTrue bool
}

// A Screen is an if statement that keeps values whose field is set from the code after it, or inside it.
type Screen struct {
	Subject  ast.Expr // the struct that is tested
	From, To token.Pos
}

// A Screener finds the screens of one field.
type Screener struct {
	*Index
	Field *types.Var
	// Imported returns what a predicate of another package tests.
	Imported func(*types.Func) (nilIfTrue, testsField bool)
	// Ends reports whether a function never returns.
	Ends func(types.Object) bool
}

// Screens returns those of a declaration:
//
//	if r.Err != nil { continue }
//	if r.OK() { … }
func (s Screener) Screens(d *Decl) (screens []Screen) {
	for n := range ast.Preorder(d.Node) {
		statement, ok := n.(*ast.IfStmt)
		if !ok {
			continue
		}
		if subject := s.shownNil(statement.Cond, true); subject != nil {
			screens = append(screens, Screen{subject, statement.Body.Pos(), statement.Body.End()})
		}
		if subject := s.shownNil(statement.Cond, false); subject != nil && s.leaves(statement.Body) {
			screens = append(screens, Screen{subject, statement.Body.End(), d.Node.End()})
		} else if subject != nil && statement.Else != nil {
			screens = append(screens, Screen{subject, statement.Else.Pos(), statement.Else.End()})
		}
	}
	return screens
}

// shownNil returns the struct whose field is nil if a condition has that outcome, or nil.
func (s Screener) shownNil(cond ast.Expr, outcome bool) ast.Expr {
	switch cond := ast.Unparen(cond).(type) {
	case *ast.UnaryExpr:
		return s.shownNil(cond.X, !outcome)
	case *ast.BinaryExpr:
		neitherHolds := cond.Op == token.LOR && !outcome
		if bothHaveIt := cond.Op == token.LAND && outcome || neitherHolds; bothHaveIt {
			return cmp.Or(s.shownNil(cond.X, outcome), s.shownNil(cond.Y, outcome))
		}
		if test, subject := s.comparison(cond); test == (Test{s.Field, outcome}) {
			return subject
		}
	case *ast.CallExpr:
		if callee := typeutil.StaticCallee(s.Info, cond); callee != nil && s.predicateShows(callee.Origin(), outcome) {
			return subjectOf(cond)
		}
	}
	return nil
}

func (s Screener) predicateShows(predicate *types.Func, outcome bool) bool {
	if d := s.Decl(predicate); d != nil {
		return s.TestOf(d) == Test{s.Field, outcome}
	}
	nilIfTrue, testsField := s.Imported(predicate)
	return testsField && nilIfTrue == outcome
}

func subjectOf(call *ast.CallExpr) ast.Expr {
	if len(call.Args) > 0 {
		return call.Args[0]
	}
	if method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		return method.X
	}
	return nil
}

// TestOf returns what a function tests if it only returns whether a field is nil. Otherwise it returns the zero Test.
func (x *Index) TestOf(d *Decl) Test {
	fn, ok := d.Node.(*ast.FuncDecl)
	if !ok || fn.Body == nil || len(fn.Body.List) != 1 {
		return Test{}
	}
	only, ok := fn.Body.List[0].(*ast.ReturnStmt)
	if !ok || len(only.Results) != 1 {
		return Test{}
	}
	cond, _ := ast.Unparen(only.Results[0]).(*ast.BinaryExpr)
	test, _ := x.comparison(cond)
	return test
}

// comparison returns what cond, which may be nil, shows if it is like x.Field == nil, and x.
func (x *Index) comparison(cond *ast.BinaryExpr) (Test, ast.Expr) {
	if cond == nil || !x.Info.Types[cond.Y].IsNil() {
		return Test{}, nil
	}
	selector, ok := ast.Unparen(cond.X).(*ast.SelectorExpr)
	if !ok {
		return Test{}, nil
	}
	field, ok := x.Info.Uses[selector.Sel].(*types.Var)
	if !ok || !field.IsField() {
		return Test{}, nil
	}
	return Test{field.Origin(), cond.Op == token.EQL}, selector.X
}

// leaves reports whether the code after a block is never reached from its end.
func (s Screener) leaves(block *ast.BlockStmt) bool {
	if len(block.List) == 0 {
		return false
	}
	switch last := block.List[len(block.List)-1].(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return true
	case *ast.ExprStmt:
		call, ok := last.X.(*ast.CallExpr)
		return ok && s.Ends(typeutil.Callee(s.Info, call))
	}
	return false
}
