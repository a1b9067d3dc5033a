package trip

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// EmptyUnmarshaler is the rule for a method, or a helper, that decodes into something which is then dropped.
var EmptyUnmarshaler = newRule(rule.Rule{
	Name: emptyUnmarshaler, Verdicts: []string{rule.Loses},
	Summary: "An unmarshaler returns no error and fills nothing.",
	Help: "It has a value receiver and so fills a copy, or it assigns to its receiver, as in `t = parsed`, and not through it, or it " +
		"decodes into a local variable and drops that. `Scan` and `GobDecode` count too, and no call is needed. Give the method a " +
		"pointer receiver, and end it with `*t = parsed`. A helper that decodes into the address of its `any` is reported where it is " +
		"given no pointer.",
})

func (c *checker) findEmptyUnmarshalers() {
	for _, d := range c.Index.Decls() {
		decl, ok := d.Node.(*ast.FuncDecl)
		if !ok || d.Test || decl.Body == nil || !fillsItsReceiver(d.Object) {
			continue
		}
		if why, remedy := c.whyEmpty(decl, d.Signature()); why != "" {
			path := culprit.Path{Root: shape.Receiver(d.Object)}
			found := culpritOf(fault(emptyUnmarshaler, codec.Loses, why, remedy), formatOfMethod(decl.Name.Name), path)
			c.report(decl.Name, shape.Name(c.Index.Pkg, d.Object), found)
		}
	}
}

// fillsItsReceiver reports whether obj is a method that a decoder or database/sql calls with its input.
func fillsItsReceiver(obj types.Object) bool {
	if shape.Receiver(obj) == nil {
		return false
	}
	sig := obj.Type().(*types.Signature)
	if sig.Results().Len() != 1 || !shape.IsError(sig.Results().At(0).Type()) || sig.Params().Len() == 0 {
		return false
	}
	if obj.Name() == "Scan" {
		return sig.Params().Len() == 1 && shape.IsAny(sig.Params().At(0).Type())
	}
	return isUnmarshaler(obj.Name())
}

// An effect is what a use of the receiver may do to the value that the decoder gave.
type effect uint8

const (
	onlyReads effect = iota
	changesCopy
	rebinds
	mayFill
)

// whyEmpty says why an unmarshaler fills nothing, and how it is mended. It returns "" if it may fill something.
func (c *checker) whyEmpty(decl *ast.FuncDecl, sig *types.Signature) (why, remedy string) {
	receiver, worst := sig.Recv(), onlyReads
	rebound := c.reboundAt(decl.Body, receiver)
	for _, u := range c.usesOf(receiver, decl.Body) {
		if u.name.Pos() < rebound {
			worst = max(worst, c.effectOf(u))
		}
	}
	isPointer := shape.Is[*types.Pointer](receiver.Type())
	switch {
	case worst == mayFill:
		return "", ""
	case worst == rebinds && isPointer:
		return "it points its receiver " + receiver.Name() + " at another value, and the caller's stays as it was",
			"assign through the receiver, as in *" + receiver.Name() + " = ..."
	case worst != onlyReads && !isPointer:
		return "it has a value receiver, and so fills a copy", "declare the method on the pointer"
	}
	if local := c.droppedLocal(decl.Body, receiver); local != nil {
		return "it decodes into " + local.Name() + ", and never stores that in its receiver", "assign what it has decoded through a pointer receiver"
	}
	return "", ""
}

// reboundAt returns where the receiver stops being the caller's value on every way, or the end of the body.
func (c *checker) reboundAt(body *ast.BlockStmt, receiver *types.Var) token.Pos {
	for _, stmt := range body.List {
		assignment, ok := stmt.(*ast.AssignStmt)
		if !ok || slices.ContainsFunc(assignment.Rhs, func(e ast.Expr) bool { return len(c.usesOf(receiver, e)) > 0 }) {
			continue
		}
		for _, target := range assignment.Lhs {
			if name, ok := target.(*ast.Ident); ok && c.info.Uses[name] == receiver {
				return stmt.End()
			}
		}
	}
	return body.End()
}

// effectOf goes outwards from a use of the receiver. Past a pointer, a map or a slice, the memory is the caller's.
func (c *checker) effectOf(u use) effect {
	var e ast.Expr = u.name
	shared := false
	changes := func() effect {
		if shared {
			return mayFill
		}
		return changesCopy
	}
	for _, parent := range slices.Backward(u.stack) {
		t := c.info.TypeOf(e)
		switch parent := parent.(type) {
		case *ast.ParenExpr:
		case *ast.StarExpr:
			shared = true
		case *ast.IndexExpr:
			if parent.X != e {
				return onlyReads
			}
			shared = shared || !shape.Is[*types.Array](t)
		case *ast.SliceExpr:
			if shape.Is[*types.Array](t) {
				return changes()
			}
		case *ast.SelectorExpr:
			selection := c.info.Selections[parent]
			shared = shared || shape.Is[*types.Pointer](t) || selection.Indirect()
			if fn, ok := selection.Obj().(*types.Func); ok {
				return c.effectOfMethod(fn, t, changes())
			}
		case *ast.UnaryExpr:
			if parent.Op != token.AND {
				return onlyReads
			}
			shared = shared || isHandle(t)
			return changes()
		case *ast.BinaryExpr:
			return onlyReads
		default:
			if !isAssigned(e, parent) {
				return c.effectOfValue(e, parent)
			}
			if e == u.name {
				return rebinds
			}
			return changes()
		}
		e = parent.(ast.Expr)
	}
	return mayFill
}

func (c *checker) effectOfMethod(fn *types.Func, on types.Type, ofChange effect) effect {
	switch {
	case isHandle(on):
		return mayFill
	case shape.Is[*types.Pointer](fn.Signature().Recv().Type()) && (ofChange == mayFill || !hasHandle(on)):
		return ofChange
	case hasHandle(on) || shape.Is[*types.Slice](on):
		return mayFill
	}
	return onlyReads
}

// effectOfValue judges a copy of the receiver, or of a part of it, which may still lead to the caller's memory.
func (c *checker) effectOfValue(e ast.Expr, parent ast.Node) effect {
	t := c.info.TypeOf(e)
	call, isArgument := parent.(*ast.CallExpr)
	if isArgument && slices.Contains([]string{"len", "cap", "append", "fmt.Errorf", "fmt.Sprintf"}, c.calleeKey(call)) {
		return onlyReads
	}
	passesHandle := isArgument && !c.isConversion(call) && hasHandle(t)
	if isHandle(t) || shape.Is[*types.Slice](t) || passesHandle {
		return mayFill
	}
	return onlyReads
}

// isHandle reports whether a copy of a t is as good as the original to fill.
func isHandle(t types.Type) bool {
	switch under := t.Underlying().(type) {
	case *types.Basic, *types.Slice, *types.Array:
		return false
	case *types.Struct:
		isPlain := func(field *types.Var) bool { return !isHandle(field.Type()) }
		return under.NumFields() > 0 && !slices.ContainsFunc(slices.Collect(under.Fields()), isPlain)
	}
	return true
}

func hasHandle(t types.Type) bool {
	structure, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(structure.Fields()), func(field *types.Var) bool { return isHandle(field.Type()) })
}

// droppedLocal returns a local variable that a method fills in place of its receiver, which has something to fill.
func (c *checker) droppedLocal(body *ast.BlockStmt, receiver *types.Var) *types.Var {
	own := shape.Pointee(receiver.Type())
	if structure := structOf(own); structure != nil && structure.NumFields() == 0 || !c.maySucceed(body) {
		return nil
	}
	var dropped *types.Var
	for name := range nodes[*ast.Ident](body) {
		if v, ok := c.info.Uses[name].(*types.Var); ok && shape.IsGlobal(v) && !shape.ImplementsError(v.Type()) && c.isOwn(v) && isHandle(v.Type()) {
			return nil // it may be meant to fill that
		}
		if v, ok := c.info.Defs[name].(*types.Var); ok && !v.IsField() && dropped == nil && c.standsFor(v, own, body) {
			if c.isOnlyChecked(v, receiver, body) {
				return nil
			}
			dropped = v
		}
	}
	return dropped
}

// isOnlyChecked reports whether a method accepts just one input, and so has nothing to store:
//
//	if version != "2.0" { return errVersion }
func (c *checker) isOnlyChecked(v, receiver *types.Var, body *ast.BlockStmt) bool {
	return slices.ContainsFunc(c.usesOf(v, body), func(u use) bool {
		test, ok := u.parent(1).(*ast.BinaryExpr)
		if !ok || test.Op != token.NEQ {
			return false
		}
		isConstant := c.info.Types[test.Y].Value != nil && !c.isZero(test.Y)
		return isConstant || len(c.usesOf(receiver, test)) > 0
	})
}

// standsFor reports whether a local variable has the receiver's type, or is a decoder's target.
func (c *checker) standsFor(v *types.Var, receiver types.Type, body *ast.BlockStmt) bool {
	if types.Identical(shape.Pointee(v.Type()), receiver) {
		return true
	}
	return slices.ContainsFunc(c.usesOf(v, body), func(u use) bool {
		address, isAddress := u.parent(1).(*ast.UnaryExpr)
		_, isArgument := u.parent(2).(*ast.CallExpr)
		return isAddress && address.Op == token.AND && isArgument || u.parent(1) != nil && c.isDecodeTarget(u)
	})
}

func (c *checker) isDecodeTarget(u use) bool {
	call, ok := u.parent(1).(*ast.CallExpr)
	return ok && c.argumentOf(call, true) == ast.Expr(u.name)
}

// maySucceed reports whether a function has a return that does not make an error.
func (c *checker) maySucceed(body *ast.BlockStmt) bool {
	return slices.ContainsFunc(returnsOf(body), func(stmt *ast.ReturnStmt) bool { return len(stmt.Results) == 0 || !c.makesError(stmt.Results[0]) })
}

func (c *checker) makesError(e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	return ok && slices.Contains([]string{"errors.New", "fmt.Errorf"}, c.calleeKey(call))
}

// reportBoxed reports an argument that is no pointer, of a function that decodes into the address of its any.
func (c *checker) reportBoxed(call *ast.CallExpr, arg ast.Expr, n need) {
	t := c.info.TypeOf(arg)
	if types.IsInterface(t) || shape.Is[*types.Pointer](t) || c.info.Types[arg].IsNil() {
		return
	}
	why := n.In + " decodes into the address of its any, which holds no pointer, so the decoder replaces that copy"
	found := culpritOf(fault(emptyUnmarshaler, codec.Loses, why, "pass a pointer"), formatNamed(n.Format), culprit.Path{Root: t})
	c.report(arg, types.ExprString(call.Fun), found)
}
