package report

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// forgottenCall returns the function or method that stands in an interface in place of its result, or nil:
//
//	json.Marshal(map[string]any{"stats": shop.Stats})
func forgottenCall(info *types.Info, r Fixable, c culprit.Culprit) ast.Expr {
	if c.Kind != codec.Machinery || c.Codec.Decodes {
		return nil
	}
	if sig, ok := c.Path.Type().Underlying().(*types.Signature); !ok || sig.Results().Len() == 0 {
		return nil
	}
	e, found := entryOf(info, r, c.Path)
	if r.Arg != nil && types.Identical(info.TypeOf(r.Arg), c.Path.Type()) {
		e, found = entry{value: r.Arg, slot: r.paramType(info)}, true
	}
	if !found || !types.Identical(e.slot.Underlying(), shape.Any.Underlying()) {
		return nil
	}
	if _, declared := typeutil.Callee(info, &ast.CallExpr{Fun: e.value}).(*types.Func); !declared {
		return nil // a variable may be nil
	}
	return e.value
}

// callRemedy spells out the call.
func callRemedy(info *types.Info, fn ast.Expr) string {
	if sig, ok := info.TypeOf(fn).(*types.Signature); ok && sig.Params().Len() > 0 {
		return "call `" + types.ExprString(fn) + "(…)` and encode its result"
	}
	return "call `" + types.ExprString(fn) + "()` and encode its result"
}

// callEdit adds the parentheses, if the function needs no argument and its one result can be encoded.
func callEdit(info *types.Info, fn ast.Expr, c *codec.Codec) (analysis.TextEdit, bool) {
	sig, ok := info.TypeOf(fn).(*types.Signature)
	if !ok || !isGetter(sig) {
		return analysis.TextEdit{}, false
	}
	walker := culprit.NewWalker(culprit.Options{Loses: true})
	result := walker.Check(culprit.Query{Type: sig.Results().At(0).Type(), Value: value.Any, Codec: c})
	return analysis.TextEdit{Pos: fn.End(), End: fn.End(), NewText: []byte("()")}, !result.Bad()
}
