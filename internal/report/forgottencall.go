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
	"github.com/serialvet/serialvet/internal/report/usage"
)

// isUncalled reports whether a func stands in an interface, where its result is likely to be meant:
//
//	json.Marshal(map[string]any{"stats": shop.Stats})
func isUncalled(c culprit.Culprit) bool {
	if c.Kind != codec.Machinery || c.Codec.Decodes {
		return false
	}
	sig, ok := c.Path.Type().Underlying().(*types.Signature)
	if !ok || sig.Results().Len() == 0 {
		return false
	}
	steps := c.Path.Steps
	return len(steps) == 0 || steps[len(steps)-1].Kind == codec.Content
}

// callRemedy spells out the call, if the syntax shows which func it is.
func callRemedy(info *types.Info, r Fixable, c culprit.Culprit) string {
	arguments := "()"
	if c.Path.Type().Underlying().(*types.Signature).Params().Len() > 0 {
		arguments = "(…)"
	}
	fn := uncalledEntry(info, r, c).value
	if fn == nil && r.Decl != nil {
		fn = onlyFuncInAny(info, r.Decl, c.Path.Type())
	}
	if fn == nil || !takesSelector(fn) {
		return forgottenCall(arguments)
	}
	return "call `" + types.ExprString(fn) + arguments + "` and encode its result"
}

func forgottenCall(arguments string) string {
	return "if its result is meant, add the missing `" + arguments + "` where the func is put there; otherwise leave it out"
}

// onlyFuncInAny returns the expression of type t that a declaration puts into an any, or nil unless there is just one.
func onlyFuncInAny(info *types.Info, decl ast.Node, t types.Type) (only ast.Expr) {
	for e := range usage.Conversions(info, decl, shape.IsAny) {
		if !types.Identical(info.TypeOf(e), t) {
			continue
		}
		if only != nil {
			return nil
		}
		only = e
	}
	return only
}

// uncalledEntry returns where the func stands, if nothing but the encoder looks there. Otherwise it is zero.
func uncalledEntry(info *types.Info, r Fixable, c culprit.Culprit) entry {
	if r.Arg != nil && types.Identical(info.TypeOf(r.Arg), c.Path.Type()) {
		return entry{value: r.Arg, slot: r.paramType(info)}
	}
	e, _ := entryOf(info, r, c.Path)
	return e
}

// addCall plans the parentheses, if the function needs no argument and its one result can be encoded.
func (f *fixer) addCall(p *plan, r Fixable, c culprit.Culprit) (harm string, ok bool) {
	e := uncalledEntry(f.pass.TypesInfo, r, c)
	if e.value == nil || !types.Identical(e.slot.Underlying(), shape.Any.Underlying()) {
		return "", false
	}
	if r.runsLater() || r.Exposed || !isGetter(c.Path.Type()) {
		return "", false
	}
	fn, declared := typeutil.Callee(f.pass.TypesInfo, &ast.CallExpr{Fun: e.value}).(*types.Func)
	if !declared {
		return "", false // a variable may be nil
	}
	result := c.Path.Type().Underlying().(*types.Signature).Results().At(0).Type()
	if culprit.NewWalker(culprit.Options{Loses: true}).Check(culprit.Query{Type: result, Value: value.Any, Codec: c.Codec}).Bad() {
		return "", false
	}
	p.edit("Call "+types.ExprString(e.value), analysis.TextEdit{Pos: e.value.End(), End: e.value.End(), NewText: []byte("()")})
	if !hasNoEffect(f.pass, fn) {
		return "a call of " + shape.Name(nil, fn) + " may change something, wait or panic", true
	}
	return "", true
}
