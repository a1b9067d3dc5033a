package check

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// testsNil says of a predicate that it returns whether a field is nil. Subject is the field's name and that outcome, as "Err true".
const testsNil summary.Topic = "tests-nil"

// originRulesOut reports whether the way that a value has come shows a field to be nil, whatever other code stores there.
func (ws *witnesses) originRulesOut(e interp.Encode, found culprit.Culprit, field *types.Var) bool {
	c := ws.c
	d := c.index.Decl(e.Decl)
	if d == nil {
		return false
	}
	if shape.OnlyCodeSets(field) && isDecoded(found.Source) {
		return !ws.isSetNearby(d, field)
	}
	screener := index.Screener{Index: c.index, Field: field, Ends: ws.neverReturns}
	screener.Imported = func(predicate *types.Func) (nilIfTrue, testsField bool) {
		note, _ := c.catalog.Note(predicate, testsNil)
		return note.Subject == field.Name()+" true", predicate.Pkg() == field.Pkg() && strings.HasPrefix(note.Subject, field.Name()+" ")
	}
	at := c.syntax.locate(e.Site)
	return slices.ContainsFunc(screener.Screens(d), func(s index.Screen) bool {
		isSetAfter := func(a index.Assignment) bool { return s.From <= a.Pos && a.Pos < at.pos && ws.isWitness(a, field) }
		if at.pos < s.From || at.pos >= s.To || slices.ContainsFunc(c.index.Writers(field).Assignments, isSetAfter) {
			return false
		}
		// Where the flow has seen the field set, only a test of this very value counts.
		return found.Value.Plain() && !found.Value.IsOwn() || ws.isOfArgument(d, s, at.arg)
	})
}

func isDecoded(v *value.Value) bool {
	isOther := func(in value.Input) bool { return in.Sym.Root.Gap != value.Decoded || in.Escaped }
	isWhollyUnknown := v.Plain() && !v.Set
	return isWhollyUnknown && v.Unknown <= value.Decoded && !slices.ContainsFunc(v.From, isOther)
}

// isSetNearby reports whether a declaration, or a function that it names, stores into a field. It may do so through a decoded pointer.
func (ws *witnesses) isSetNearby(d *index.Decl, field *types.Var) bool {
	return slices.ContainsFunc(ws.c.index.Writers(field).Assignments, func(a index.Assignment) bool {
		isNearby := a.Decl == d || slices.Contains(ws.c.index.Users(a.Decl.Object), d)
		return isNearby && ws.isWitness(a, field)
	})
}

// isOfArgument reports whether a screen tests a variable that an argument, which may be nil, names. Or it tests each element of that
// variable, in a loop that a bad one ends.
func (ws *witnesses) isOfArgument(d *index.Decl, s index.Screen, arg ast.Expr) bool {
	if arg == nil {
		return false
	}
	tested := ws.rootOf(s.Subject)
	for n := range ast.Preorder(d.Node) {
		loop, ok := n.(*ast.RangeStmt)
		if ok && ws.rootOf(loop.Value) == tested && loop.End() < arg.Pos() && !ws.skipsIn(loop, s) {
			tested = ws.rootOf(loop.X)
		}
	}
	for n := range ast.Preorder(arg) {
		if name, ok := n.(*ast.Ident); ok && tested != nil && ws.c.pass.TypesInfo.Uses[name] == tested {
			return true
		}
	}
	return false
}

// skipsIn reports whether a screen only goes on with a loop, or leaves it.
func (ws *witnesses) skipsIn(loop *ast.RangeStmt, s index.Screen) bool {
	for n := range ast.Preorder(loop.Body) {
		if block, ok := n.(*ast.BlockStmt); ok && block.End() == s.From {
			_, skips := block.List[len(block.List)-1].(*ast.BranchStmt)
			return skips
		}
	}
	return false
}

// rootOf returns the variable in an expression like x or &x[i], or nil.
func (ws *witnesses) rootOf(expr ast.Expr) types.Object {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return ws.c.pass.TypesInfo.ObjectOf(expr)
	case *ast.IndexExpr:
		return ws.rootOf(expr.X)
	case *ast.UnaryExpr:
		return ws.rootOf(expr.X)
	}
	return nil
}

func (ws *witnesses) neverReturns(fn types.Object) bool {
	return ws.c.solution.Package.Library.Ending(fn) != intrinsic.Unknown
}

// tellPredicates tells importers which of the package's functions test a field that only code can set.
func (ws *witnesses) tellPredicates() {
	c := ws.c
	if !c.catalog.Own {
		return
	}
	for _, d := range c.index.Decls() {
		if test := c.index.TestOf(d); test.Field != nil && d.Object.Exported() && shape.OnlyCodeSets(test.Field) {
			c.catalog.Tell(d.Object, summary.Note{Topic: testsNil, Subject: test.Field.Name() + " " + strconv.FormatBool(test.IfTrue)})
		}
	}
}
