package index

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
)

// Examines reports whether a declaration asserts or reflects on anything, and so may turn values away by their types.
func (x *Index) Examines(d *Decl) bool {
	for n := range ast.Preorder(d.Node) {
		switch n := n.(type) {
		case *ast.TypeAssertExpr:
			return true
		case *ast.Ident:
			if imported, ok := x.Info.Uses[n].(*types.PkgName); ok && imported.Imported().Path() == "reflect" {
				return true
			}
		}
	}
	return false
}

// Returns reports whether the type of something in one of a declaration's return statements passes the test.
func (x *Index) Returns(d *Decl, test func(types.Type) bool) bool {
	for n := range ast.Preorder(d.Node) {
		if statement, ok := n.(*ast.ReturnStmt); ok {
			for _, result := range statement.Results {
				if test(x.Info.TypeOf(result)) {
					return true
				}
			}
		}
	}
	return false
}

// ReturnsConstant reports whether a function does nothing but return one constant.
func (x *Index) ReturnsConstant(d *Decl) bool {
	fn, ok := d.Node.(*ast.FuncDecl)
	return ok && x.Info.Types[OnlyResult(fn.Body)].Value != nil
}

// FinalCallee returns what a function calls last on every way through it, or nil. That may be the builtin panic.
// If the callee never returns, nor does the function.
func (x *Index) FinalCallee(d *Decl) types.Object {
	fn, ok := d.Node.(*ast.FuncDecl)
	if !ok || len(fn.Body.List) == 0 || fn.Type.Results != nil {
		return nil
	}
	last, ok := fn.Body.List[len(fn.Body.List)-1].(*ast.ExprStmt)
	if !ok {
		return nil
	}
	call, ok := last.X.(*ast.CallExpr)
	if !ok {
		return nil
	}
	callee := typeutil.Callee(x.Info, call)
	return cmp.Or(Member(callee), callee)
}

// MayLeaveEarly reports whether a function may return without finishing its last statement.
func (x *Index) MayLeaveEarly(d *Decl) bool {
	for n := range ast.Preorder(d.Node) {
		switch n.(type) {
		case *ast.ReturnStmt, *ast.DeferStmt:
			return true
		}
	}
	return false
}

// Reads reports whether a declaration uses what a field holds, other than to fill it, empty it, measure it or test it for nil.
func (x *Index) Reads(d *Decl, field *types.Var) bool {
	uses := 0
	discount := func(e ast.Expr) {
		if entry, ok := e.(*ast.IndexExpr); ok {
			e = entry.X
		}
		if x.variableOf(e) == field {
			uses--
		}
	}
	for n := range ast.Preorder(d.Node) {
		switch n := n.(type) {
		case *ast.Ident:
			if x.variableOf(n) == field {
				uses++
			}
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				discount(target)
			}
		case *ast.KeyValueExpr:
			discount(n.Key)
		case *ast.SendStmt:
			discount(n.Chan)
		case *ast.BinaryExpr:
			discount(n.X)
		case *ast.CallExpr:
			if _, builtin := typeutil.Callee(x.Info, n).(*types.Builtin); builtin && len(n.Args) > 0 {
				discount(n.Args[0])
			}
		}
	}
	return uses > 0
}

// variableOf returns the field or package's variable that an expression names, or nil.
func (x *Index) variableOf(e ast.Expr) *types.Var {
	id, _ := ast.Unparen(e).(*ast.Ident)
	if selector, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		id = selector.Sel
	}
	if v, ok := x.Info.Uses[id].(*types.Var); ok && (v.IsField() || shape.IsGlobal(v)) {
		return v.Origin()
	}
	return nil
}

// GivenTo returns the expression that is assigned to the field that id names, or nil.
func (x *Index) GivenTo(id *ast.Ident) ast.Expr {
	if field := x.variableOf(id); field != nil {
		for _, a := range x.Writers(field).Assignments {
			if a.Pos <= id.Pos() && id.Pos() < a.End {
				return ast.Unparen(a.Value)
			}
		}
	}
	return nil
}

// FuncBody returns the body of the func that an expression, which may be nil, stands for. It is nil unless that is plain to see.
func (x *Index) FuncBody(e ast.Expr) *ast.BlockStmt {
	switch e := e.(type) {
	case *ast.FuncLit:
		return e.Body
	case *ast.Ident:
		if d := x.Decl(x.Info.Uses[e]); d != nil && d.Signature() != nil {
			return d.Node.(*ast.FuncDecl).Body
		}
		if literal, ok := x.OnlyValueOf(e).(*ast.FuncLit); ok {
			return literal.Body
		}
	}
	return nil
}

// OnlyValueOf returns the expression that a local variable is defined as, if nothing else is assigned to it. Otherwise it is nil.
func (x *Index) OnlyValueOf(name *ast.Ident) (defined ast.Expr) {
	local, in := x.Info.Uses[name], x.DeclAround(name.Pos())
	if local == nil || in == nil {
		return nil
	}
	for n := range InScopeOf(in.Node, local) {
		statement, ok := n.(*ast.AssignStmt)
		if !ok {
			continue
		}
		for i, target := range statement.Lhs {
			id, ok := target.(*ast.Ident)
			if !ok || x.Info.ObjectOf(id) != local {
				continue
			}
			if x.Info.Defs[id] == nil {
				return nil
			}
			defined = statement.Rhs[min(i, len(statement.Rhs)-1)]
		}
	}
	return defined
}

// ReceiverOf returns the expression whose field or method id selects, or nil.
func (x *Index) ReceiverOf(id *ast.Ident) ast.Expr {
	in := x.DeclAround(id.Pos())
	if in == nil {
		return nil
	}
	for n := range Around(in.Node, id.Pos()) {
		if selector, ok := n.(*ast.SelectorExpr); ok && selector.Sel == id {
			return ast.Unparen(selector.X)
		}
	}
	return nil
}

// Names reports whether a declaration names a field or a package's variable.
func (x *Index) Names(d *Decl, v *types.Var) bool { return slices.Contains(x.Users(v.Origin()), d) }

// MayConvertKeys reports whether the package names map[any]any, or assigns to the entries of a field or variable that holds an any.
func (x *Index) MayConvertKeys() bool {
	if x.convertsKeys == nil {
		x.convertsKeys = new(x.findKeyConversion())
	}
	return *x.convertsKeys
}

func (x *Index) findKeyConversion() bool {
	for e, tv := range x.Info.Types {
		if _, isMap := e.(*ast.MapType); isMap && shape.IsAny(tv.Type.Underlying().(*types.Map).Key()) {
			return true
		}
	}
	for v := range x.Written() {
		if x.Writers(v).Entries && shape.HoldsAny(v.Type()) {
			return true
		}
	}
	return false
}

// Makes reports whether the type of one of a declaration's composite literals passes the test.
func (x *Index) Makes(d *Decl, test func(types.Type) bool) bool {
	for n := range ast.Preorder(d.Node) {
		if literal, ok := n.(*ast.CompositeLit); ok && test(x.Info.TypeOf(literal)) {
			return true
		}
	}
	return false
}

// ArgumentOf returns the only argument of the call whose function id names, or nil.
func (x *Index) ArgumentOf(id *ast.Ident) ast.Expr {
	in := x.DeclAround(id.Pos())
	if in == nil {
		return nil
	}
	for n := range Around(in.Node, id.Pos()) {
		if call, ok := n.(*ast.CallExpr); ok && call.Fun.End() == id.End() && len(call.Args) == 1 {
			return call.Args[0]
		}
	}
	return nil
}
