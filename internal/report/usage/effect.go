package usage

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// declOf returns the declaration of a function, if the package has it with its body.
func declOf(pass *analysis.Pass, fn *types.Func) *ast.FuncDecl {
	i := slices.IndexFunc(pass.Files, func(file *ast.File) bool { return file.FileStart <= fn.Pos() && fn.Pos() < file.FileEnd })
	if i < 0 || fn.Pkg() != pass.Pkg {
		return nil
	}
	decls := pass.Files[i].Decls
	at, _ := slices.BinarySearchFunc(decls, fn.Pos(), func(decl ast.Decl, pos token.Pos) int { return int(decl.End() - pos) })
	if at == len(decls) {
		return nil
	}
	if decl, ok := decls[at].(*ast.FuncDecl); ok && decl.Name.Pos() == fn.Pos() && decl.Body != nil {
		return decl
	}
	return nil
}

// A purity shows that functions only compute a result: they change nothing, wait for nothing, and end.
type purity struct {
	pass  *analysis.Pass
	known map[*types.Func]bool
}

// addEffects notes a function that may be called without harm, and a marshaler that may not.
func (f *finder) addEffects(fn *types.Func) {
	sig := fn.Signature()
	if sig.Params().Len() == 0 && sig.Results().Len() == 1 && f.purity.ofFunc(fn) {
		f.note(fn, finding.OnlyComputes, "", f.by)
	}
	if codec.IsMarshaler(fn.Name()) && changesReceiver(f.pass, fn, map[*types.Func]bool{}) {
		f.note(fn, finding.ChangesReceiver, "", f.by)
	}
}

func (p purity) ofFunc(fn *types.Func) bool {
	fn = fn.Origin()
	if pure, seen := p.known[fn]; seen {
		return pure
	}
	p.known[fn] = false // recursion may not end
	decl := declOf(p.pass, fn)
	if decl == nil {
		return false
	}
	for n := range ast.Preorder(decl.Body) {
		if !p.ofNode(n, decl) {
			return false
		}
	}
	p.known[fn] = true
	return true
}

// ofNode judges one node, without those below it.
func (p purity) ofNode(n ast.Node, decl *ast.FuncDecl) bool {
	info := p.pass.TypesInfo
	isShared := func(target ast.Expr) bool { return !isLocal(info, target, decl) }
	switch n := n.(type) {
	case *ast.GoStmt, *ast.DeferStmt, *ast.SendStmt, *ast.SelectStmt, *ast.ForStmt, *ast.LabeledStmt:
		return false
	case *ast.SliceExpr, *ast.TypeAssertExpr: // these may panic
		return false
	case *ast.IndexExpr:
		return shape.Is[*types.Map](info.TypeOf(n.X))
	case *ast.UnaryExpr:
		return n.Op != token.ARROW
	case *ast.BinaryExpr:
		return !mayDivideByZero(info, n.Op, n.Y)
	case *ast.IncDecStmt:
		return !isShared(n.X)
	case *ast.AssignStmt:
		return !slices.ContainsFunc(n.Lhs, isShared) && !mayDivideByZero(info, n.Tok, n.Rhs[0])
	case *ast.RangeStmt:
		over := info.TypeOf(n.X)
		return n.Tok != token.ASSIGN && !shape.Is[*types.Chan](over) && !shape.Is[*types.Signature](over)
	case *ast.CallExpr:
		return p.ofCall(n)
	}
	return true
}

func (p purity) ofCall(call *ast.CallExpr) bool {
	if p.pass.TypesInfo.Types[call.Fun].IsType() {
		return true
	}
	switch callee := typeutil.Callee(p.pass.TypesInfo, call).(type) {
	case *types.Builtin:
		return slices.Contains([]string{"len", "cap", "min", "max", "new"}, callee.Name())
	case *types.Func:
		return p.ofFunc(callee)
	}
	return false
}

func mayDivideByZero(info *types.Info, op token.Token, divisor ast.Expr) bool {
	switch op {
	case token.QUO, token.REM, token.QUO_ASSIGN, token.REM_ASSIGN:
		return info.Types[divisor].Value == nil && !shape.IsBasic(info.TypeOf(divisor), types.IsFloat)
	}
	return false
}

// isLocal reports whether an expression is a variable of the function, or a part of one that no other holds.
func isLocal(info *types.Info, e ast.Expr, decl ast.Node) bool {
	name := VariableOf(info, e)
	if name == nil {
		return false
	}
	variable := info.ObjectOf(name)
	return variable == nil || decl.Pos() <= variable.Pos() && variable.Pos() < decl.End()
}

// VariableOf returns the v of v, v.field and v.array[i]. It is nil if the way leads through a pointer, slice or map, or into another package.
func VariableOf(info *types.Info, e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		if selection := info.Selections[e]; selection != nil && !selection.Indirect() {
			return VariableOf(info, e.X)
		}
	case *ast.IndexExpr:
		if shape.Is[*types.Array](info.TypeOf(e.X)) {
			return VariableOf(info, e.X)
		}
	}
	return nil
}

// changesReceiver reports whether a method assigns to a part of its receiver, itself or in another method that it calls on it.
func changesReceiver(pass *analysis.Pass, method *types.Func, seen map[*types.Func]bool) bool {
	decl := declOf(pass, method.Origin())
	if decl == nil || seen[method.Origin()] {
		return false
	}
	seen[method.Origin()] = true
	isOfReceiver := func(e ast.Expr) bool { return startOf(pass.TypesInfo, e) == method.Origin().Signature().Recv() }
	for n := range ast.Preorder(decl.Body) {
		changes := false
		switch n := n.(type) {
		case *ast.AssignStmt:
			changes = slices.ContainsFunc(n.Lhs, isOfReceiver)
		case *ast.IncDecStmt:
			changes = isOfReceiver(n.X)
		case *ast.SelectorExpr:
			callee, ok := pass.TypesInfo.Uses[n.Sel].(*types.Func)
			changes = ok && isOfReceiver(n.X) && changesReceiver(pass, callee, seen)
		}
		if changes {
			return true
		}
	}
	return false
}

// startOf returns the variable from which an expression selects or indexes, also through pointers, or nil.
func startOf(info *types.Info, e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return info.Uses[e]
	case *ast.SelectorExpr:
		return startOf(info, e.X)
	case *ast.IndexExpr:
		return startOf(info, e.X)
	case *ast.StarExpr:
		return startOf(info, e.X)
	}
	return nil
}

// LeadsTo reports whether a function of the package names a declaration, itself or through others.
func LeadsTo(pass *analysis.Pass, fn *types.Func, target ast.Node) bool {
	return leadsTo(pass, fn, target, map[*types.Func]bool{})
}

func leadsTo(pass *analysis.Pass, fn *types.Func, target ast.Node, seen map[*types.Func]bool) bool {
	decl := declOf(pass, fn.Origin())
	if decl == nil || seen[fn.Origin()] {
		return false
	}
	seen[fn.Origin()] = true
	if ast.Node(decl) == target {
		return true
	}
	for n := range ast.Preorder(decl.Body) {
		name, _ := n.(*ast.Ident)
		if next, ok := pass.TypesInfo.Uses[name].(*types.Func); ok && leadsTo(pass, next, target, seen) {
			return true
		}
	}
	return false
}
