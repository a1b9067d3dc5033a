package report

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/finding"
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
	if c.Codec == nil || c.Codec.Decodes { // another package told of one without a codec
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
func callRemedy(pass *analysis.Pass, r Fixable, c culprit.Culprit) string {
	fn := uncalledEntry(pass.TypesInfo, r, c).value
	if fn == nil {
		fn = onlyFuncInAny(pass, r, c.Path.Type())
	}
	if fn == nil || !takesSelector(fn) {
		return forgottenCall(c)
	}
	return "call `" + types.ExprString(fn) + parentheses(c) + "` and encode its result"
}

func parentheses(c culprit.Culprit) string {
	if c.Path.Type().Underlying().(*types.Signature).Params().Len() > 0 {
		return "(…)"
	}
	return "()"
}

func forgottenCall(c culprit.Culprit) string {
	return "if its result is meant, add the missing `" + parentheses(c) + "` where the func is put there; otherwise leave it out"
}

// onlyFuncInAny returns the func of type t that the argument puts into an any, or else the package. It is nil if there are several.
func onlyFuncInAny(pass *analysis.Pass, r Fixable, t types.Type) ast.Expr {
	var all, inArg []ast.Expr
	for _, file := range pass.Files {
		for e := range usage.Conversions(pass.TypesInfo, file, shape.IsAny) {
			if !types.Identical(pass.TypesInfo.TypeOf(e), t) {
				continue
			}
			all = append(all, e)
			if r.Arg != nil && r.Arg.Pos() <= e.Pos() && e.End() <= r.Arg.End() {
				inArg = append(inArg, e)
			}
		}
	}
	switch {
	case len(inArg) == 1:
		return inArg[0]
	case len(all) == 1:
		return all[0]
	}
	return nil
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
func (f *fixer) addCall(p *plan, r Fixable, worded Culprit) (harm string, ok bool) {
	c := worded.Found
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
	return f.weigh(p, fn, f.stake(fn, finding.CallsFunc, "", worded)), true
}
