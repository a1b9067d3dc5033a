package trip

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// useField notes what a selector does with a field that a format may pass over.
func (r *reading) useField(selector *ast.SelectorExpr, stack []ast.Node) {
	field, ok := r.info.Uses[selector.Sel].(*types.Var)
	if !ok || !field.IsField() {
		return
	}
	p := r.placeOf(selector)
	if !p.mayBeDecoded() || !mayBeLeftBehind(field) || !r.isSkippedBy(selector) {
		return
	}
	if r.isOnlyCopied(field, stack) || r.isBehindFlag(selector, stack) {
		return
	}
	n := need{Kind: isRelied, In: r.name}
	switch parent := stack[len(stack)-1].(type) {
	case *ast.UnaryExpr:
		if parent.Op == token.AND {
			p.change()
		}
	case *ast.AssignStmt, *ast.IncDecStmt:
		if isAssigned(selector, parent) {
			return
		}
	case *ast.IndexExpr: // a store into a nil map, or any element of a nil slice
		storesInMap := shape.Is[*types.Map](field.Type()) && isAssigned(parent, stack[len(stack)-2])
		n.Panics = parent.X == selector && (shape.Is[*types.Slice](field.Type()) || storesInMap)
	case *ast.StarExpr:
		n.Panics = true
	case *ast.SelectorExpr:
		n.Panics = shape.Is[*types.Pointer](field.Type())
		if method, ok := r.info.Uses[parent.Sel].(*types.Func); ok && !n.Panics && (method.Name() == "IsZero" || shape.Is[*types.Pointer](method.Signature().Recv().Type())) {
			p.change() // it may be made ready by its own methods
		}
	}
	r.expect(pending{need: n, place: p, at: selector, doing: "the use of " + field.Name()})
}

// isOnlyCopied reports whether a use hands a field on to its twin in another struct, where it may yet be restored:
//
//	Config{Cert: slices.Clone(request.Cert)}
func (r *reading) isOnlyCopied(field *types.Var, stack []ast.Node) bool {
	for _, n := range slices.Backward(stack) {
		switch n := n.(type) {
		case *ast.KeyValueExpr:
			if twin, ok := n.Key.(*ast.Ident); ok && twin.Name == field.Name() {
				return true
			}
		case *ast.AssignStmt:
			twin, _ := n.Lhs[0].(*ast.SelectorExpr)
			return twin != nil && twin.Sel.Name == field.Name()
		}
	}
	return false
}

func (r *reading) isSkippedBy(selector *ast.SelectorExpr) bool {
	fields, owner := r.selectedFields(selector), r.info.TypeOf(selector.X)
	if len(fields) > 1 {
		owner = fields[len(fields)-2].Type()
	}
	for i, structure := 0, structOf(owner); structure != nil && i < structure.NumFields(); i++ {
		if structure.Field(i).Name() == selector.Sel.Name {
			return isSkipped(structure.Field(i), structure.Tag(i))
		}
	}
	return false
}

// noteReliance makes a reading end of the use of a hidden field in a decoded value.
func (r *reading) noteReliance(p pending) {
	last := len(p.place.steps) - 1
	path, ok := r.resolve(place{p.place.origin, p.place.steps[:last]})
	owner, format := shape.Named(path.Pointee()), codec.FormatOf(codec.Lookup(p.place.Codec))
	if !ok || owner == nil {
		return
	}
	for _, h := range r.hazardsOf(owner, format) {
		if h.Rule != leftBehind || h.needs != writtenAndUsed || "."+h.fields[0].Name() != p.place.steps[last] {
			continue
		}
		if h.Why += " before " + p.In + " uses it"; p.Panics {
			h.Verdict = codec.Fails
		}
		r.ends = append(r.ends, end{
			hazard: h, id: idOf(h, owner, format), format: format, path: through(path, h.fields), topic: read, function: p.place.In, at: p.at, doing: p.doing,
		})
	}
}

// noteTest notes that code looks whether a field is empty, as in x.f == nil or len(x.f) < 1. It then has a way to do without.
func (r *reading) noteTest(test *ast.BinaryExpr) {
	for _, sides := range [][2]ast.Expr{{test.X, test.Y}, {test.Y, test.X}} {
		operand, other := sides[0], sides[1]
		call, isCall := operand.(*ast.CallExpr)
		switch {
		case !shape.IsBasic(r.info.TypeOf(test), types.IsBoolean):
		case isCall && r.calleeKey(call) == "len" && r.info.Types[other].Value != nil:
			r.noteTested(call.Args[0])
		case (test.Op == token.EQL || test.Op == token.NEQ) && r.isZero(other):
			r.noteTested(operand)
		}
	}
}

func (r *reading) noteTested(e ast.Expr) {
	if p := r.placeOf(e); p.mayBeDecoded() && len(p.steps) > 0 {
		addOnce(&r.tested, p.steps[len(p.steps)-1])
	}
}

// isBehindFlag reports whether a use is reached only if another hidden field is true, which it is not in a decoded value:
//
//	if !r.compiled { return slowMatch(r.Pattern) }
//	return r.re.Match(text)
func (r *reading) isBehindFlag(selector *ast.SelectorExpr, stack []ast.Node) bool {
	isFlag := func(e ast.Expr) bool {
		flag, ok := e.(*ast.SelectorExpr)
		return ok && r.placeOf(flag).origin == r.placeOf(selector).origin && r.isSkippedBy(flag)
	}
	leavesUnlessFlag := func(stmt ast.Stmt) bool {
		branch, ok := stmt.(*ast.IfStmt)
		if !ok || stmt.End() > selector.Pos() || !leaves(branch.Body) {
			return false
		}
		not, ok := branch.Cond.(*ast.UnaryExpr)
		return ok && not.Op == token.NOT && isFlag(not.X)
	}
	for i, n := range stack[:len(stack)-1] {
		if branch, ok := n.(*ast.IfStmt); ok && stack[i+1] == branch.Body && isFlag(branch.Cond) {
			return true
		}
		if block, ok := n.(*ast.BlockStmt); ok && slices.ContainsFunc(block.List, leavesUnlessFlag) {
			return true
		}
	}
	return false
}

// isCallersChoice reports whether the node at hand lies in a branch that a parameter selects, which a given call may never take:
//
//	switch network { case public: return n.URL; default: return n.name }
func (r *reading) isCallersChoice() bool {
	return slices.ContainsFunc(r.around, func(n ast.Node) bool {
		switch branch := n.(type) {
		case *ast.IfStmt:
			return r.isOption(branch.Cond)
		case *ast.SwitchStmt:
			return r.isOption(branch.Tag)
		}
		return false
	})
}

// isOption reports whether e is a parameter of a basic type, its negation, or its comparison with a constant.
func (r *reading) isOption(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v := r.variableOf(e)
		return v != nil && v.Kind() == types.ParamVar && shape.Is[*types.Basic](v.Type())
	case *ast.UnaryExpr:
		return r.isOption(e.X)
	case *ast.BinaryExpr:
		return r.info.Types[e.Y].Value != nil && r.isOption(e.X)
	}
	return false
}
