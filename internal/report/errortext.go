package report

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// addErrorText plans to encode an error's text in its place.
func (f *fixer) addErrorText(p *plan, r Fixable, c culprit.Culprit) (harm string, ok bool) {
	err := errorEntry(f.pass.TypesInfo, r, c)
	if err == nil {
		return "", false
	}
	p.edit("Encode the error's text", analysis.TextEdit{Pos: err.End(), End: err.End(), NewText: []byte(".Error()")})
	if !types.IsInterface(c.Path.Type()) {
		return "", true
	}
	if written := writtenError(f.pass); written != nil {
		return "the error may be a " + shape.Name(nil, written) + ", whose own form the text would replace", true
	}
	return "", true
}

// writtenError returns an error type that an encoder has something to write for, in the package or one of its module that it imports.
func writtenError(pass *analysis.Pass) types.Object {
	for _, pkg := range append([]*types.Package{pass.Pkg}, pass.Pkg.Imports()...) {
		if !catalog.InModule(pass, pkg) {
			continue
		}
		for _, named := range shape.Declared(pkg) {
			isError := named.TypeParams().Len() == 0 && shape.ImplementsError(types.NewPointer(named))
			if isError && (hasExportedField(named) || codec.EncodesItself(named)) {
				return named.Obj()
			}
		}
	}
	return nil
}

// errorEntry returns the one expression that puts a culprit, an error that cannot be nil, into a map of any.
func errorEntry(info *types.Info, r Fixable, c culprit.Culprit) ast.Expr {
	steps := c.Path.Steps
	switch {
	case len(steps) < 2 || steps[len(steps)-2].Text == "": // not under a constant key
		return nil
	case c.Value.MaybeZero() || shape.Is[*types.Pointer](c.Path.Type()) && !c.Value.Set: // Error may panic
		return nil
	case r.runsLater() || r.Exposed:
		return nil
	}
	e, ok := entryOf(info, r, c.Path)
	if !ok || !takesSelector(e.value) || !types.AssignableTo(types.Typ[types.String], e.slot) {
		return nil
	}
	return e.value
}

func takesSelector(e ast.Expr) bool {
	switch e.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.CallExpr, *ast.IndexExpr, *ast.ParenExpr:
		return true
	}
	return false
}
