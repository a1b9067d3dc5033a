package report

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
)

// call returns the call that has the report's argument, or nil.
func (r Fixable) call() *ast.CallExpr {
	if r.Decl == nil || r.Arg == nil {
		return nil
	}
	for n := range index.Around(r.Decl, r.Arg.Pos()) {
		if call, ok := n.(*ast.CallExpr); ok && slices.Contains(call.Args, r.Arg) {
			return call
		}
	}
	return nil
}

// paramType returns the type that the callee takes the argument as. It is the invalid type if that is not known.
func (r Fixable) paramType(info *types.Info) types.Type {
	unknown := types.Typ[types.Invalid]
	call := r.call()
	if call == nil || call.Ellipsis.IsValid() {
		return unknown
	}
	sig, ok := info.TypeOf(call.Fun).Underlying().(*types.Signature)
	if !ok {
		return unknown
	}
	return shape.ParamType(sig, slices.Index(call.Args, r.Arg))
}

// runsLater reports whether the call is that of a go or defer statement. By the time it runs, its arguments may have changed.
func (r Fixable) runsLater() bool {
	call := r.call()
	if call == nil {
		return false
	}
	for n := range index.Around(r.Decl, r.Arg.Pos()) {
		switch n := n.(type) {
		case *ast.GoStmt:
			if n.Call == call {
				return true
			}
		case *ast.DeferStmt:
			if n.Call == call {
				return true
			}
		}
	}
	return false
}
