// Package usage finds what a package does with the fields and types that a fix might change, and what the functions do that it might call.
//
// It reads types and syntax alone, and knows of no report. A fix needs a yes to "nothing else changes",
// so what is handed to code that is not followed counts as possibly decoded.
package usage

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// Codecs returns the codecs that an argument of a call meets, and whether nothing else is done with it.
type Codecs func(call *ast.CallExpr, arg int) (codecs []*codec.Codec, all bool)

// Find returns the uses in some files of a package, in the order of the source.
func Find(pass *analysis.Pass, files []*ast.File, codecs Codecs) []finding.Use {
	f := &finder{pass: pass, info: pass.TypesInfo, codecs: codecs, seen: map[visit]bool{}, noted: map[finding.Use]bool{}}
	f.purity = purity{pass, map[*types.Func]bool{}}
	for _, file := range files {
		for _, decl := range file.Decls {
			f.by = nameOf(pass, decl)
			f.addDecl(decl)
		}
	}
	return f.uses
}

type finder struct {
	pass   *analysis.Pass
	info   *types.Info
	codecs Codecs
	purity purity
	by     string // the declaration at hand
	seen   map[visit]bool
	noted  map[finding.Use]bool // without By: the first declaration stands for all
	uses   []finding.Use
}

// An argument is a place in a call.
type argument struct {
	call  *ast.CallExpr
	index int
}

// Ref names a field, type or function to the command. The column of a position in another package is not known.
func Ref(fset *token.FileSet, obj types.Object) finding.FieldRef {
	at := fset.Position(obj.Pos())
	return finding.FieldRef{File: at.Filename, Line: at.Line, Name: obj.Name()}
}

func nameOf(pass *analysis.Pass, decl ast.Decl) string {
	if fn, ok := decl.(*ast.FuncDecl); ok && pass.TypesInfo.Defs[fn.Name] != nil {
		return shape.Name(nil, pass.TypesInfo.Defs[fn.Name])
	}
	return "package " + pass.Pkg.Name()
}

func (f *finder) note(obj types.Object, how finding.How, key, by string) {
	use := finding.Use{Of: Ref(f.pass.Fset, obj), How: how, Key: key}
	if !f.noted[use] {
		f.noted[use], use.By = true, by
		f.uses = append(f.uses, use)
	}
}

func (f *finder) addDecl(decl ast.Decl) {
	within := map[ast.Expr]argument{} // arguments, and what their literals hold
	callees := map[*ast.Ident]*ast.CallExpr{}
	assigned := map[ast.Expr]bool{}
	for n := range ast.Preorder(decl) {
		switch n := n.(type) {
		case *ast.CallExpr:
			callees[nameIn(n.Fun)] = n
			for i, arg := range n.Args {
				addWithin(within, arg, argument{n, i})
			}
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				assigned[target] = true
			}
		case *ast.SelectorExpr:
			if field, ok := f.info.Uses[n.Sel].(*types.Var); ok && !assigned[n] && isSkippable(field) {
				f.note(field, finding.Reads, "", f.by)
			}
		case *ast.Ident:
			f.addInstance(n, callees[n])
		case *ast.FuncDecl:
			if fn, ok := f.info.Defs[n.Name].(*types.Func); ok {
				f.addEffects(fn)
			}
		case *ast.TypeSpec:
			f.addHidden(f.info.Defs[n.Name])
		}
	}
	handed := Conversions(f.info, decl, types.IsInterface)
	for _, e := range slices.SortedFunc(maps.Keys(handed), bySource) {
		f.addHanded(e, within[e])
	}
}

func bySource(a, b ast.Expr) int {
	return cmp.Or(cmp.Compare(a.Pos(), b.Pos()), cmp.Compare(a.End(), b.End()))
}

func addWithin(within map[ast.Expr]argument, e ast.Expr, arg argument) {
	within[e] = arg
	switch e := e.(type) {
	case *ast.UnaryExpr:
		addWithin(within, e.X, arg)
	case *ast.KeyValueExpr:
		addWithin(within, e.Value, arg)
	case *ast.CompositeLit:
		for _, element := range e.Elts {
			addWithin(within, element, arg)
		}
	}
}

// nameIn returns the f of f, pkg.f and f[T], or nil.
func nameIn(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		return e.Sel
	case *ast.IndexExpr:
		return nameIn(e.X)
	case *ast.IndexListExpr:
		return nameIn(e.X)
	}
	return nil
}

// addHanded adds what may become of a value in an interface. arg is zero if it is not handed to a call at once.
func (f *finder) addHanded(e ast.Expr, arg argument) {
	t := f.info.TypeOf(e)
	if arg.call != nil {
		codecs, all := f.codecs(arg.call, arg.index)
		for _, c := range codecs {
			f.walk(visit{t, c, true})
			if c.ID == codec.JSONRPCService { // it decodes the arguments of the methods
				for method := range types.NewMethodSet(t).Methods() {
					f.walk(visit{method.Type(), c, true})
				}
			}
		}
		if all || len(codecs) == 0 && f.isHarmless(arg.call) {
			return
		}
	}
	// A copy cannot be filled, but a blank one names a type: Register(Config{}).
	literal, isLiteral := e.(*ast.CompositeLit)
	f.walk(visit{t, nil, isLiteral && len(literal.Elts) == 0})
}

// isHarmless reports whether a call is of the standard library, all of whose decoders are known, and hands its argument on to nobody.
func (f *finder) isHarmless(call *ast.CallExpr) bool {
	switch callee := typeutil.Callee(f.info, call).(type) {
	case *types.Builtin:
		return callee.Name() != "append"
	case *types.Func:
		return shape.InStandard(callee) && !isIn(callee, "reflect", "context", "sync", "sync/atomic", "container/list")
	}
	return false
}

func isIn(obj types.Object, paths ...string) bool {
	return obj.Pkg() != nil && slices.Contains(paths, obj.Pkg().Path())
}

// addInstance adds the type arguments of generic code, which can make a value of its own to decode into: Load[Config](path).
func (f *finder) addInstance(name *ast.Ident, call *ast.CallExpr) {
	instance, ok := f.info.Instances[name]
	generic := f.info.Uses[name]
	if !ok || generic == nil {
		return
	}
	if shape.InStandard(generic) && !isIn(generic, "reflect") {
		return
	}
	if sig, isFunc := instance.Type.(*types.Signature); isFunc && f.isFollowed(call) {
		for result := range sig.Results().Variables() {
			f.walk(visit{result.Type(), nil, true})
		}
		for param := range sig.Params().Variables() {
			if shape.Is[*types.Signature](param.Type()) {
				f.walk(visit{param.Type(), nil, true})
			}
		}
		return
	}
	for t := range instance.TypeArgs.Types() {
		f.walk(visit{t, nil, true})
	}
}

// isFollowed reports whether all is known that a call does with some argument.
func (f *finder) isFollowed(call *ast.CallExpr) bool {
	if call == nil {
		return false
	}
	for i := range call.Args {
		if _, all := f.codecs(call, i); all {
			return true
		}
	}
	return false
}
