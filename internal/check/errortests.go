package check

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// isPickedByType reports whether an argument stands in a branch that a predicate opens, which asks for the type of an error in it.
// The flow loses such a test in a longer condition.
//
//	if isKnown || isFault(err) { json.Marshal(err) }
func (c *checker) isPickedByType(a arrival) bool {
	at := c.syntax.locate(a.Site)
	if at.node == nil {
		return false
	}
	for n := range ast.Preorder(at.decl) {
		if branch, ok := n.(*ast.IfStmt); ok && branch.Body.Pos() < at.pos && at.pos < branch.Body.End() && c.picks(branch.Cond, at.node) {
			return true
		}
	}
	return false
}

// picks reports whether a condition holds if a predicate finds a type in one of a value's variables.
func (c *checker) picks(cond ast.Expr, value ast.Node) bool {
	switch cond := cond.(type) {
	case *ast.BinaryExpr:
		return c.picks(cond.X, value) || c.picks(cond.Y, value)
	case *ast.CallExpr:
		predicate := typeutil.StaticCallee(c.pass.TypesInfo, cond)
		asked := c.variablesIn(cond)
		return predicate != nil && c.asksForErrorType(predicate) && slices.ContainsFunc(c.variablesIn(value), func(v *types.Var) bool { return slices.Contains(asked, v) })
	}
	return false
}

func (c *checker) variablesIn(node ast.Node) (variables []*types.Var) {
	for n := range ast.Preorder(node) {
		name, _ := n.(*ast.Ident)
		if v, ok := c.pass.TypesInfo.Uses[name].(*types.Var); ok && !v.IsField() {
			variables = append(variables, v)
		}
	}
	return variables
}

// asksForErrorType reports whether a function of this package names an error that has something to write.
func (c *checker) asksForErrorType(predicate *types.Func) bool {
	d := c.index.Decl(predicate)
	if d == nil || d.Node.(*ast.FuncDecl).Body == nil {
		return false
	}
	for n := range ast.Preorder(d.Node.(*ast.FuncDecl).Body) {
		name, _ := n.(*ast.Ident)
		if asked, ok := c.pass.TypesInfo.Uses[name].(*types.TypeName); ok && shape.ImplementsError(types.NewPointer(asked.Type())) && codec.ShowsField(asked.Type()) {
			return true
		}
	}
	return false
}

// testsOutput reports whether code looks whether the output of a call is an empty object:
//
//	if data, _ := json.Marshal(err); len(data) > 2 { return data }
func (c *checker) testsOutput(a arrival) bool {
	at, info := c.syntax.locate(a.Site), c.pass.TypesInfo
	if at.call == nil {
		return false
	}
	var output types.Object
	for n := range ast.Preorder(at.decl) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if name, ok := n.Lhs[0].(*ast.Ident); ok && n.Rhs[0] == at.call {
				output = info.ObjectOf(name)
			}
		case *ast.BinaryExpr:
			isOutput := func(v *types.Var) bool { return v == output }
			if isEmptyObject(info.Types[n.Y].Value) && slices.ContainsFunc(c.variablesIn(n.X), isOutput) {
				return true
			}
		}
	}
	return false
}

// isEmptyObject reports whether a constant, which may be nil, is "{}" or its length.
func isEmptyObject(v constant.Value) bool {
	return v != nil && (v.ExactString() == `"{}"` || v.ExactString() == "2")
}

func isWholeValue(path culprit.Path) bool {
	return !slices.ContainsFunc(path.Steps, func(step culprit.Step) bool { return step.Kind != codec.Content })
}
