package index

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/bound"
)

// A Screen is a test that keeps values whose field is set from the code between two positions.
type Screen struct {
	Subject  ast.Expr // the struct that is tested, or a list of them
	From, To token.Pos
	// Skips says that a bad value only ends one round of a loop, so that a list still has it afterwards.
	Skips bool
}

// An Answer is what a function's result shows of a field.
type Answer string

// The answers.
const (
	NilIfTrue  Answer = "nil if true"
	NilIfFalse Answer = "nil if false"
	TheField   Answer = "the field"
)

// A Screener finds the screens of one field.
type Screener struct {
	*Index
	Field *types.Var
	// Imported returns the answer of another package's function, or "".
	Imported func(*types.Func) Answer
	// Ends reports whether a function never returns, and Searches whether it tells if a func holds for some element of a list.
	Ends, Searches func(types.Object) bool

	depth int // of functions that are looked into
}

// Screens returns those of a declaration:
//
//	if r.Err != nil { continue }
//	if r.OK() { … }
func (s Screener) Screens(d *Decl) (screens []Screen) {
	add := func(cond ast.Expr, body []ast.Stmt, whole ast.Node, others ...ast.Node) {
		if subject := s.shownNil(cond, true); subject != nil && len(body) > 0 {
			screens = append(screens, Screen{Subject: subject, From: body[0].Pos(), To: body[len(body)-1].End()})
		}
		subject := s.shownNil(cond, false)
		if subject == nil {
			return
		}
		for _, other := range others {
			screens = append(screens, Screen{Subject: subject, From: other.Pos(), To: other.End()})
		}
		if leaves, skips := s.leaves(body); leaves {
			screens = append(screens, Screen{subject, whole.End(), d.Node.End(), skips})
		}
	}
	for n := range ast.Preorder(d.Node) {
		switch n := n.(type) {
		case *ast.IfStmt:
			if n.Else == nil {
				add(n.Cond, n.Body.List, n)
			} else {
				add(n.Cond, n.Body.List, n, n.Else)
			}
		case *ast.SwitchStmt:
			for i, clause := range n.Body.List {
				if clause := clause.(*ast.CaseClause); n.Tag == nil && len(clause.List) == 1 {
					add(clause.List[0], clause.Body, n, nodesOf(n.Body.List[i+1:])...)
				}
			}
		}
	}
	return screens
}

func nodesOf(statements []ast.Stmt) (nodes []ast.Node) {
	for _, statement := range statements {
		nodes = append(nodes, statement)
	}
	return nodes
}

// shownNil returns the struct whose field is nil if a condition has that outcome, or nil.
func (s Screener) shownNil(cond ast.Expr, outcome bool) ast.Expr {
	switch cond := ast.Unparen(cond).(type) {
	case *ast.UnaryExpr:
		return s.shownNil(cond.X, !outcome)
	case *ast.BinaryExpr:
		switch {
		case cond.Op == token.LAND && outcome, cond.Op == token.LOR && !outcome: // both sides have that outcome
			return cmp.Or(s.shownNil(cond.X, outcome), s.shownNil(cond.Y, outcome))
		case s.Info.Types[cond.Y].IsNil() && (cond.Op == token.EQL) == outcome:
			return s.ownerIn(cond.X)
		}
	case *ast.CallExpr:
		if len(cond.Args) == 2 && !outcome && s.Searches(typeutil.Callee(s.Info, cond)) && s.AnswerOf(cond.Args[1]) == NilIfFalse {
			return cond.Args[0]
		}
		if answer := s.AnswerOf(cond.Fun); answer == NilIfTrue && outcome || answer == NilIfFalse && !outcome {
			return subjectOf(cond)
		}
	}
	return nil
}

// ownerIn returns the struct if an expression is its field, and otherwise nil.
func (s Screener) ownerIn(expr ast.Expr) ast.Expr {
	if name, ok := expr.(*ast.Ident); ok {
		expr = s.OnlyValueOf(name)
	}
	switch expr := ast.Unparen(expr).(type) {
	case *ast.SelectorExpr:
		if field, ok := s.Info.Uses[expr.Sel].(*types.Var); ok && field.Origin() == s.Field {
			return expr.X
		}
	case *ast.CallExpr:
		if s.AnswerOf(expr.Fun) == TheField {
			return subjectOf(expr)
		}
	}
	return nil
}

// AnswerOf returns what a function, which is given by its literal or name, shows of the field if it is one return statement. Otherwise it is "".
func (s Screener) AnswerOf(fn ast.Expr) Answer {
	if selector, ok := fn.(*ast.SelectorExpr); ok {
		fn = selector.Sel
	}
	name, _ := fn.(*ast.Ident)
	var body *ast.BlockStmt
	if function, ok := s.Info.ObjectOf(name).(*types.Func); !ok {
		body = s.FuncBody(fn)
	} else if d := s.Decl(function.Origin()); d != nil {
		body = d.Node.(*ast.FuncDecl).Body
	} else {
		return s.Imported(function.Origin())
	}
	s.depth++
	switch result := OnlyResult(body); {
	case result == nil || s.depth > bound.Levels:
	case s.shownNil(result, true) != nil:
		return NilIfTrue
	case s.shownNil(result, false) != nil:
		return NilIfFalse
	case s.ownerIn(result) != nil:
		return TheField
	}
	return ""
}

// OnlyResult returns the expression in a body, which may be nil, that does nothing but return it. Otherwise it is nil.
func OnlyResult(body *ast.BlockStmt) ast.Expr {
	if body == nil || len(body.List) != 1 {
		return nil
	}
	if only, ok := body.List[0].(*ast.ReturnStmt); ok && len(only.Results) == 1 {
		return only.Results[0]
	}
	return nil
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

// leaves reports whether a value that comes to some statements gets no further: they end in a jump, or take it out of its map.
func (s Screener) leaves(body []ast.Stmt) (leaves, skips bool) {
	if len(body) == 0 {
		return false, false
	}
	switch last := body[len(body)-1].(type) {
	case *ast.ReturnStmt:
		return true, false
	case *ast.BranchStmt:
		return true, true
	case *ast.ExprStmt:
		if call, ok := last.X.(*ast.CallExpr); ok {
			callee := typeutil.Callee(s.Info, call)
			return s.Ends(callee) || callee == types.Universe.Lookup("delete"), false
		}
	}
	return false, false
}
