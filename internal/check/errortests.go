package check

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// errorUses finds what a function does with an error besides encoding it.
type errorUses struct{ c *checker }

// isPickedByType reports whether an argument stands in a branch that a predicate opens, which asks for the type of an error in it.
// The flow loses such a test in a longer condition.
//
//	if isKnown || isFault(err) { json.Marshal(err) }
func (eu *errorUses) isPickedByType(a arrival) bool {
	at := eu.c.syntax.locate(a.Site)
	if at.node == nil {
		return false
	}
	for n := range index.Around(at.decl, at.pos) {
		if branch, ok := n.(*ast.IfStmt); ok && branch.Body.Pos() < at.pos && at.pos < branch.Body.End() && eu.picks(branch.Cond, at.node) {
			return true
		}
	}
	return false
}

// picks reports whether a condition holds if a predicate finds a type in one of a value's variables.
func (eu *errorUses) picks(cond ast.Expr, value ast.Node) bool {
	switch cond := cond.(type) {
	case *ast.BinaryExpr:
		return eu.picks(cond.X, value) || eu.picks(cond.Y, value)
	case *ast.CallExpr:
		predicate := typeutil.StaticCallee(eu.c.pass.TypesInfo, cond)
		asked := eu.variablesIn(cond)
		return predicate != nil && eu.asksForErrorType(predicate) && slices.ContainsFunc(eu.variablesIn(value), func(v *types.Var) bool { return slices.Contains(asked, v) })
	}
	return false
}

func (eu *errorUses) variablesIn(node ast.Node) (variables []*types.Var) {
	for n := range ast.Preorder(node) {
		name, _ := n.(*ast.Ident)
		if v, ok := eu.c.pass.TypesInfo.Uses[name].(*types.Var); ok && !v.IsField() {
			variables = append(variables, v)
		}
	}
	return variables
}

// asksForErrorType reports whether a function of this package names an error that has something to write.
func (eu *errorUses) asksForErrorType(predicate *types.Func) bool {
	d := eu.c.index.Decl(predicate)
	if d == nil || d.Node.(*ast.FuncDecl).Body == nil {
		return false
	}
	for n := range ast.Preorder(d.Node.(*ast.FuncDecl).Body) {
		name, _ := n.(*ast.Ident)
		if asked, ok := eu.c.pass.TypesInfo.Uses[name].(*types.TypeName); ok && shape.ImplementsError(types.NewPointer(asked.Type())) && codec.ShowsField(asked.Type()) {
			return true
		}
	}
	return false
}

// testsOutput reports whether code looks whether the output of a call is an empty object:
//
//	if data, _ := json.Marshal(err); len(data) > 2 { return data }
func (eu *errorUses) testsOutput(a arrival) bool {
	at, info := eu.c.syntax.locate(a.Site), eu.c.pass.TypesInfo
	if at.call == nil {
		return false
	}
	output := eu.outputOf(at)
	if output == nil {
		return false
	}
	for n := range index.InScopeOf(at.decl, output) {
		if test, ok := n.(*ast.BinaryExpr); ok && isEmptyObject(info.Types[test.Y].Value) && slices.Contains(eu.variablesIn(test.X), output) {
			return true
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

// isBuiltWithItsText reports whether a value is a literal that gets both the lost error and its text. A wrapper's summary keeps only the error.
//
//	&apiError{Message: err.Error(), Value: err}
func (eu *errorUses) isBuiltWithItsText(a arrival, found culprit.Culprit) bool {
	node, info := eu.c.syntax.locate(a.Site).node, eu.c.pass.TypesInfo
	if address, ok := node.(*ast.UnaryExpr); ok {
		node = address.X
	}
	literal, ok := node.(*ast.CompositeLit)
	if !ok || len(a.Route) == 0 {
		return false
	}
	var lost string
	var written []string
	for _, element := range literal.Elts {
		pair, _ := element.(*ast.KeyValueExpr)
		if pair == nil {
			return false
		}
		name, _ := pair.Key.(*ast.Ident)
		switch field := info.Uses[name]; {
		case field == nil:
		case field == found.Path.Field():
			lost = types.ExprString(pair.Value)
		case field.Exported():
			written = append(written, types.ExprString(pair.Value))
		}
	}
	return slices.Contains(written, lost+".Error()")
}

// isLoggedBeside reports whether a lost error is also an argument of its own, of which a logger writes the text:
//
//	log.Warn("dropped", "event", ev, "error", ev.Err)
func (eu *errorUses) isLoggedBeside(a arrival, found culprit.Culprit) bool {
	at, field := eu.c.syntax.locate(a.Site), found.Path.Field()
	if at.arg == nil || field == nil {
		return false
	}
	err := types.ExprString(at.arg) + "." + field.Name()
	return slices.ContainsFunc(at.call.Args, func(arg ast.Expr) bool {
		return strings.TrimSuffix(types.ExprString(arg), ".Error()") == err
	})
}

// isPrintedBeside reports whether one call gets both an error and what an encoder has made of it:
//
//	details, _ := json.Marshal(err)
//	t.Fatalf("%s: %s", err, details)
func (eu *errorUses) isPrintedBeside(a arrival) bool {
	at, info := eu.c.syntax.locate(a.Site), eu.c.pass.TypesInfo
	err, ok := at.arg.(*ast.Ident)
	if !ok {
		return false
	}
	output := eu.outputOf(at)
	isErr := func(arg ast.Expr) bool { name, _ := arg.(*ast.Ident); return info.Uses[name] == info.Uses[err] }
	isOutput := func(arg ast.Expr) bool { return arg == at.call || slices.Contains(eu.variablesIn(arg), output) }
	for n := range index.InScopeOf(at.decl, info.Uses[err]) {
		if call, ok := n.(*ast.CallExpr); ok && slices.ContainsFunc(call.Args, isErr) && slices.ContainsFunc(call.Args, isOutput) {
			return true
		}
	}
	return false
}

// outputOf returns the variable that a call's first result is assigned to, or nil.
func (eu *errorUses) outputOf(at spot) (output *types.Var) {
	for n := range index.Around(at.decl, at.call.Pos()) {
		if stmt, ok := n.(*ast.AssignStmt); ok && stmt.Rhs[0] == at.call {
			name, _ := stmt.Lhs[0].(*ast.Ident)
			output, _ = eu.c.pass.TypesInfo.ObjectOf(name).(*types.Var)
		}
	}
	return output
}
