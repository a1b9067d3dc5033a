package check

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report"
)

// testsNil says of a function that its result shows whether a field is nil. Subject is the field's name, and Detail an index.Answer.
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

	at := c.syntax.locate(e.Site)
	return slices.ContainsFunc(ws.screensOf(field, d), func(s index.Screen) bool {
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

// methodsReturning returns the names of the interfaces' methods that a culprit's value may be the result of, if it has no other origin.
func (ws *witnesses) methodsReturning(e interp.Encode, found culprit.Culprit) (names []string) {
	d := ws.c.index.Decl(e.Decl)
	if d == nil || !isResult(found.Source) {
		return nil
	}
	isOnPath := func(t types.Type) bool {
		isIt := func(other types.Type) bool { return types.Identical(shape.Core(t), shape.Core(other)) }
		return !shape.IsInterface(t) && (isIt(found.Path.Root) || slices.ContainsFunc(found.Path.Steps, func(step culprit.Step) bool { return isIt(step.Type) }))
	}
	for _, method := range ws.interfaceMethodsIn(d) {
		if shape.HasResult(method.Signature(), isOnPath) {
			names = append(names, method.Name())
		}
	}
	return names
}

func (ws *witnesses) interfaceMethodsIn(d *index.Decl) []*types.Func {
	methods, known := ws.interfaceMethods[d]
	if known {
		return methods
	}
	for n := range ast.Preorder(d.Node) {
		name, _ := n.(*ast.Ident)
		if method, ok := ws.c.pass.TypesInfo.Uses[name].(*types.Func); ok && shape.IsInterfaceMethod(method) && !slices.Contains(methods, method) {
			methods = append(methods, method)
		}
	}
	ws.interfaceMethods[d] = methods
	return methods
}

func (ws *witnesses) screensOf(field *types.Var, d *index.Decl) []index.Screen {
	key := fieldIn{field, d.Object}
	if _, known := ws.screens[key]; !known {
		ws.screens[key] = ws.screener(field).Screens(d)
	}
	return ws.screens[key]
}

// isResult reports whether a value can only come from calls that are not followed.
func isResult(v *value.Value) bool {
	isOther := func(in value.Input) bool { return in.Sym.Root.Gap != value.Result }
	return (v.Unknown == value.Result || len(v.From) > 0) && !slices.ContainsFunc(v.From, isOther)
}

// gradeResult grades a field of what an interface returns. A store counts only in a method of that name, or in what one calls.
// told is the store that another package has named.
func (ws *witnesses) gradeResult(methods []string, field *types.Var, told report.Witness) (grade, report.Witness) {
	x := ws.c.index
	implements := func(d *index.Decl) bool { return slices.Contains(methods, d.Object.Name()) }
	for _, a := range x.Writers(field).Assignments {
		if ws.isWitness(a, field) && (implements(a.Decl) || slices.ContainsFunc(x.Users(a.Decl.Object), implements)) {
			return witnessed, report.Witness{Field: field.Name(), Pos: a.Pos, Function: shape.Name(nil, a.Decl.Object)}
		}
	}
	if slices.Contains(methods, told.Function[strings.LastIndex(told.Function, ".")+1:]) {
		return witnessed, told
	}
	return possible, report.Witness{}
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
	for n := range index.Around(d.Node, s.From) {
		loop, ok := n.(*ast.RangeStmt)
		if !ok || arg.Pos() < loop.End() {
			continue // the screen is not in a loop before the call
		}
		if s.Skips {
			return false
		}
		if ws.rootOf(loop.Value) == tested {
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

// tellPredicates tells importers which of the package's functions test a field that only code can set.
func (ws *witnesses) tellPredicates() {
	c := ws.c
	for _, d := range c.index.Decls() {
		fn, ok := d.Node.(*ast.FuncDecl)
		if !ok || !d.Object.Exported() || index.OnlyResult(fn.Body) == nil {
			continue
		}
		for n := range ast.Preorder(fn.Body) {
			name, _ := n.(*ast.Ident)
			field, ok := c.pass.TypesInfo.Uses[name].(*types.Var)
			if !ok || !field.Exported() || !shape.OnlyCodeSets(field) {
				continue
			}
			if answer := ws.screener(field.Origin()).AnswerOf(fn.Name); answer != "" {
				c.catalog.Tell(d.Object, summary.Note{Topic: testsNil, Subject: field.Name(), Detail: string(answer)})
			}
		}
	}
}

func (ws *witnesses) screener(field *types.Var) index.Screener {
	library := ws.c.solution.Package.Library
	return index.Screener{
		Index: ws.c.index, Field: field,
		Ends:     func(fn types.Object) bool { return library.Ending(fn) != intrinsic.Unknown },
		Searches: func(fn types.Object) bool { return library.Intrinsic(fn) == intrinsic.Searches },
		Imported: func(fn *types.Func) index.Answer {
			if note, _ := ws.c.catalog.Note(fn, testsNil); note.Subject == field.Name() && fn.Pkg() == field.Pkg() {
				return index.Answer(note.Detail)
			}
			return ""
		},
	}
}
